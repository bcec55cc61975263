use engine::{Action, Cells, Clock, Firing, Fleet, Rules, Side, Spacing, Status, link::Link, save};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use serde_json::json;

use super::{referee::Server, relay::Relay};
use crate::{
    net::{Client, Command, Fetched, Inbox, Posted, Presence, SealedSeat, guest_tag},
    play::Progress,
    room::Room,
};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const QUICK: Rules = Rules {
    fleet: Fleet::Quick,
    spacing: Spacing::Apart,
    firing: Firing::ExtraShot,
};

pub struct Phone {
    pub room: Room,
    pub client: Client,
    /// The number of its socket to each relay and to the referee, or 0.
    sockets: Vec<u32>,
    pub is_on: bool,
    pub is_here: bool,
    pub clock_error: i64,
    /// When its timer ends, by the world's clock.
    pub wakes_at: u64,
    /// What it showed of the friend at its last poll.
    pub presence: Presence,
}

#[derive(Clone)]
enum Packet {
    Connect,
    Up(String),
    Down(String),
}

pub struct World {
    pub phones: Vec<Phone>,
    pub relays: Vec<Relay>,
    pub server: Server,
    /// Each with its relay and its socket.
    packets: Vec<(usize, u32, Packet)>,
    sockets: u32,
    /// All that phones have sent.
    pub sent: Vec<String>,
    pub now: u64,
    /// How long a sound network takes each way.
    pub delay_ms: u64,
    pub rng: Pcg32,
}

impl World {
    /// A host with an invite.
    pub fn new(seed: u64, rules: Rules, relays: usize) -> Self {
        Self::with_clock(seed, rules, relays, None)
    }

    /// The same, with a referee if there is a clock.
    pub fn with_clock(seed: u64, rules: Rules, relays: usize, clock: Option<Clock>) -> Self {
        let mut world = Self {
            phones: Vec::new(),
            relays: (0..relays).map(|_| Relay::default()).collect(),
            server: Server::new(1),
            packets: Vec::new(),
            sockets: 0,
            sent: Vec::new(),
            delay_ms: 50,
            now: 1_800_000_000_000,
            rng: Pcg32::seed_from_u64(seed),
        };
        let mut room = Room::host(rules, "Аня", world.rng.random(), world.now);
        room.set_clock(clock);
        room.note_invited(world.now);
        world.add(room);
        world
    }

    /// Two seated phones with fleets still to place.
    pub fn seated(seed: u64, rules: Rules) -> Self {
        let mut world = Self::new(seed, rules, 1);
        world.visit();
        world.room(GUEST).join("Боря");
        world.settle();
        world
    }

    pub fn in_battle(seed: u64, rules: Rules) -> Self {
        let mut world = Self::seated(seed, rules);
        world.act(HOST, Action::Ready);
        world.act(GUEST, Action::Ready);
        world.settle();
        world
    }

    /// Both phones are on, both charts are sealed, and the guest is to fire.
    pub fn refereed(seed: u64, rules: Rules, clock: Clock) -> Self {
        let mut world = Self::with_clock(seed, rules, 1, Some(clock));
        world.visit();
        world.room(GUEST).join("Боря");
        world.act(HOST, Action::Ready);
        world.act(GUEST, Action::Ready);
        world.wait(3);
        world
    }

    /// Closes a phone's page, or opens it.
    pub fn switch(&mut self, phone: usize, is_on: bool) {
        self.restart(phone);
        self.phones[phone].is_on = is_on;
    }

    pub fn add(&mut self, room: Room) -> usize {
        self.phones.push(Phone {
            client: client_of(&room, self.relays.len()),
            room,
            sockets: vec![0; self.relays.len() + 1],
            is_on: true,
            is_here: true,
            clock_error: 0,
            wakes_at: 0,
            presence: Presence::Away(None),
        });
        self.phones.len() - 1
    }

    /// Opens the invite on a new phone, through its text.
    pub fn visit(&mut self) -> usize {
        let link = Link::Invite(self.phones[HOST].room.invite(self.now));
        let Link::Invite(invite) = opened(&link) else {
            panic!()
        };
        let room = Room::visit(&invite, self.rng.random(), self.now);
        self.add(room.unwrap())
    }

    /// Makes a seat's link, and lets its parcel reach the relays.
    pub fn seat_link(&mut self, phone: usize) -> Link {
        let link = self.room(phone).seat_link();
        self.settle();
        link
    }

    /// Asks the first relay for a link's parcel.
    pub fn fetch(&mut self, link: &Link) -> Option<Fetched> {
        let Link::SealedSeat(bytes) = link else {
            panic!()
        };
        let seat = SealedSeat::new(bytes).unwrap();
        let replies = self.relays[0].take(0, &seat.request(), self.now);
        replies
            .iter()
            .find_map(|(_, reply)| seat.take(&reply.to_string()))
    }

    pub fn leave(&mut self, phone: usize) {
        let now = self.clock(phone);
        self.room(phone).leave(now);
    }

    pub fn open_seat_link(&mut self, link: &Link) -> usize {
        let saved = match opened(link) {
            Link::Seat(saved) => saved,
            link => match self.fetch(&link) {
                Some(Fetched::Room(saved)) => saved,
                other => panic!("{other:?}"),
            },
        };
        let mut room = Room::of_seat_link(&saved).unwrap();
        room.arrive();
        self.add(room)
    }

    pub fn room(&mut self, phone: usize) -> &mut Room {
        &mut self.phones[phone].room
    }

    pub fn progress(&self, phone: usize) -> Progress {
        self.phones[phone].room.progress().clone()
    }

    pub fn is_placing(&self, phone: usize) -> bool {
        self.progress(phone) == Progress::Playing
            && self.phones[phone].room.game().placing().is_some()
    }

    pub fn clock(&self, phone: usize) -> u64 {
        (self.now).saturating_add_signed(self.phones[phone].clock_error)
    }

    #[track_caller]
    pub fn act(&mut self, phone: usize, action: Action) {
        let now = self.clock(phone);
        self.room(phone).act(action, now).unwrap();
    }

    /// Fires at random, if it is that phone's turn.
    pub fn fire(&mut self, phone: usize) -> bool {
        let room = &self.phones[phone].room;
        let (side, is_due) = (room.here(), room.is_our_turn());
        let view = room.game().view(side).filter(|_| is_due);
        let Some((Status::Aiming { shots }, chart)) = view.map(|view| (view.status, view.enemy))
        else {
            return false;
        };
        let cells = chart.untried().iter().sample(&mut self.rng, shots as usize);
        let cells: Cells = cells.into_iter().collect();
        self.act(phone, Action::Salvo { side, cells });
        true
    }

    /// Plays at random until so many shots are fired, or nobody can fire.
    pub fn play(&mut self, phones: [usize; 2], shots: usize) {
        while self.room(phones[0]).game().shots_fired() < shots
            && phones.into_iter().any(|phone| self.fire(phone))
        {
            self.settle();
        }
    }

    pub fn give_turn_to(&mut self, phone: usize) {
        while self.fire(1 - phone) {
            self.settle();
        }
    }

    /// Only what was saved survives.
    pub fn restart(&mut self, phone: usize) {
        let phone = &mut self.phones[phone];
        let read: Room = save::read(&save::write(&phone.room)).unwrap();
        assert_eq!(read, phone.room);
        phone.client = client_of(&read, self.relays.len());
        phone.sockets.fill(0);
    }

    pub fn poll(&mut self, index: usize) {
        let now = self.clock(index);
        let (phone, rng) = (&mut self.phones[index], &mut self.rng);
        if !phone.is_on {
            return;
        }
        for command in (phone.client).poll(&phone.room, phone.is_here, now, &mut || rng.random()) {
            match command {
                Command::Connect(relay) => {
                    self.sockets += 1;
                    phone.sockets[relay] = self.sockets;
                    self.packets.push((relay, self.sockets, Packet::Connect));
                }
                Command::Send(relay, text) => {
                    self.sent.push(text.clone());
                    (self.packets).push((relay, phone.sockets[relay], Packet::Up(text)));
                }
                Command::Close(relay) => phone.sockets[relay] = 0,
            }
        }
        phone.presence = phone.client.presence(now);
        let wait = phone.client.deadline().map(|time| time.saturating_sub(now));
        phone.wakes_at = wait.map_or(u64::MAX, |wait| self.now + wait);
    }

    /// Time passes, and no phone notices yet.
    pub fn advance(&mut self, ms: u64) {
        self.now += ms;
        self.server.now += if self.server.is_down { 0 } else { ms };
    }

    /// Time passes, and only a phone whose deadline has come does anything.
    fn pass(&mut self, ms: u64) {
        self.advance(ms);
        for index in 0..self.phones.len() {
            let (now, phone) = (self.clock(index), &mut self.phones[index]);
            if self.now >= phone.wakes_at {
                phone.client.settle(&mut phone.room, now);
                self.poll(index);
            }
        }
    }

    /// The first relay says this to a phone.
    pub fn tell(&mut self, phone: usize, text: &str) {
        self.packets.push((
            0,
            self.phones[phone].sockets[0],
            Packet::Down(text.to_owned()),
        ));
    }

    /// Seals a phone's messages as they stand, with no check, and hands them to another.
    pub fn post_as(&mut self, from: usize, to: usize) {
        self.now += 1000;
        let (room, now) = (&self.phones[from].room, self.now);
        let posted = Posted {
            created_at: now / 1000,
            guest: guest_tag(room).unwrap(),
            letter: room.letter(None, None),
        };
        let event = Inbox::new(room).event(room, &posted, self.rng.random());
        let (phone, text) = (&mut self.phones[to], json!(["EVENT", "room", event]));
        (phone.client).received(&mut phone.room, 0, &text.to_string(), now);
    }

    /// Returns the phone that hears of it.
    fn deliver(&mut self, (relay, socket, packet): (usize, u32, Packet)) -> Option<usize> {
        let owns = |phone: &Phone| phone.is_on && phone.sockets[relay] == socket;
        let (owner, is_down) = (
            self.phones.iter().position(owns),
            (self.relays.get(relay)).map_or(self.server.is_down, |relay| relay.is_down),
        );
        let now = owner.map_or(0, |owner| self.clock(owner));
        match (packet, owner.map(|owner| &mut self.phones[owner])) {
            (Packet::Connect, Some(phone)) if is_down => phone.client.closed(relay, now),
            (Packet::Connect, Some(phone)) => phone.client.opened(relay, now),
            (Packet::Up(text), _) if !is_down && relay == self.relays.len() => {
                for (socket, reply) in self.server.take(socket, &text) {
                    self.packets.push((relay, socket, Packet::Down(reply)));
                }
                return None;
            }
            (Packet::Up(text), _) if !is_down => {
                for (socket, reply) in self.relays[relay].take(socket, &text, self.now) {
                    (self.packets).push((relay, socket, Packet::Down(reply.to_string())));
                }
                return None;
            }
            (Packet::Down(text), Some(phone)) => {
                phone.client.received(&mut phone.room, relay, &text, now);
            }
            _ => return None,
        }
        owner
    }

    /// A sound network carries all that there is to carry.
    pub fn settle(&mut self) {
        for _ in 0..1000 {
            (0..self.phones.len()).for_each(|phone| self.poll(phone));
            if self.packets.is_empty() {
                return;
            }
            self.carry();
        }
        panic!("the phones never fall silent");
    }

    /// Delivers what is on its way. The phones keep their deadlines meanwhile.
    pub fn carry(&mut self) {
        (0..self.phones.len()).for_each(|phone| self.poll(phone));
        let packets = std::mem::take(&mut self.packets);
        self.pass(self.delay_ms);
        for packet in packets {
            self.deliver(packet);
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.advance(1000);
            self.settle();
        }
    }

    /// One thing happens, and it is often a bad one. A phone polls only if something has happened
    /// to it, or at its deadline.
    pub fn step_badly(&mut self) {
        let phone = self.rng.random_range(0..self.phones.len());
        let relay = self.rng.random_range(0..self.relays.len());
        let packet = self.rng.random_range(0..self.packets.len().max(1));
        let has_referee = self.phones[phone].room.clock().is_some();
        let has_packet = !self.packets.is_empty();
        match self.rng.random_range(0..1000) {
            0..10 => {
                self.restart(phone);
                self.poll(phone);
            }
            10..15 => self.relays[relay].events.clear(),
            15..18 => self.relays[relay].subscriptions.clear(),
            18..21 => self.relays[relay].is_down = true,
            21..24 => self.relays[relay].refuses = Some("error: no"),
            24..60 => (self.relays[relay].is_down, self.relays[relay].refuses) = (false, None),
            60..62 => self.phones[phone].clock_error = self.rng.random_range(-1 << 36..1 << 36),
            62..70 => {
                self.phones[phone].is_here ^= true;
                self.poll(phone);
            }
            997 if has_referee => self.server.is_down = true,
            993..997 if has_referee => self.server.restart(),
            950..993 if has_referee => self.server.is_down = false,
            70..100 if has_packet => _ = self.packets.remove(packet),
            100..130 if has_packet => self.packets.push(self.packets[packet].clone()),
            130..700 if has_packet => {
                let packet = self.packets.remove(packet);
                if let Some(phone) = self.deliver(packet) {
                    self.poll(phone);
                }
            }
            _ => {
                let ms = self
                    .rng
                    .random_range(0..if has_packet { 300 } else { 5000 });
                self.pass(ms);
            }
        }
    }

    #[track_caller]
    pub fn assert_equal_records(&self, phones: [usize; 2]) -> Side {
        let [first, second] = phones.map(|phone| self.phones[phone].room.game().record());
        assert_eq!(first, second);
        first.expect("the match is finished").winner()
    }
}

fn client_of(room: &Room, relays: usize) -> Client {
    match room.clock() {
        Some(_) => Client::new(room, relays).with_referee(),
        None => Client::new(room, relays),
    }
}

fn opened(link: &Link) -> Link {
    format!("https://host.test/join/#{}", link.fragment())
        .parse::<Link>()
        .unwrap()
}
