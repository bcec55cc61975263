//! Crowds of searches, each over its own bad network, and the queues that pair them.

use std::{
    collections::{BTreeMap, BTreeSet},
    net::IpAddr,
};

use engine::{Action, Side};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    net::{Command, Search},
    queue::{Company, News, Place, Queue, Stage},
    room::Room,
};

const STEP_MS: u64 = 50;

struct Player {
    draft: Room,
    search: Search,
    address: IpAddr,
    stage: Stage,
    sockets: Vec<Place>,
    /// To each queue.
    delays_ms: Vec<u64>,
    /// When they went, with their sockets closed or only dead.
    gone_at: Option<u64>,
    /// Each room that the queue has given them, and when.
    met: Vec<(Room, u64)>,
}

enum Packet {
    Connect,
    Up(String),
    Close,
    Down(String),
}

struct Crowd {
    /// `None` while it is down.
    queues: Vec<Option<Queue>>,
    players: Vec<Player>,
    /// Each socket's player and queue, by its number.
    sockets: Vec<(usize, usize)>,
    /// By their time of arrival, and then in the order in which they were sent.
    packets: BTreeMap<u64, Vec<(Place, Packet)>>,
    /// The keys that a queue has paired.
    paired: BTreeSet<[u8; 32]>,
    /// The share of messages that is lost.
    loss: f64,
    now: u64,
    rng: Pcg32,
}

impl Crowd {
    fn new(seed: u64, queues: usize) -> Self {
        Self {
            queues: (0..queues).map(|_| Some(Queue::default())).collect(),
            players: Vec::new(),
            sockets: Vec::new(),
            packets: BTreeMap::new(),
            paired: BTreeSet::new(),
            loss: 0.0,
            now: 1_000_000,
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    fn come(&mut self, address: u32, stage: Stage) -> usize {
        let mut draft = Room::search(self.rng.random(), self.now);
        draft.act(Action::Ready, self.now).unwrap();
        self.open_tab(draft, address, stage)
    }

    fn open_tab(&mut self, draft: Room, address: u32, stage: Stage) -> usize {
        let referees = Vec::from_iter((0..self.queues.len()).map(|it| format!("wss://{it}.test")));
        self.players.push(Player {
            search: Search::new(&draft, &referees, self.now),
            draft,
            address: address.to_be_bytes().into(),
            stage: Stage::Standby,
            sockets: vec![Place::MAX; referees.len()],
            delays_ms: referees
                .iter()
                .map(|_| STEP_MS * self.rng.random_range(1..5))
                .collect(),
            gone_at: None,
            met: Vec::new(),
        });
        self.set(self.players.len() - 1, stage);
        self.players.len() - 1
    }

    fn set(&mut self, player: usize, stage: Stage) {
        self.players[player].stage = stage;
        self.poll(player);
    }

    fn go(&mut self, player: usize, closes_sockets: bool) {
        self.players[player].gone_at = Some(self.now);
        for socket in self.players[player]
            .sockets
            .clone()
            .into_iter()
            .filter(|_| closes_sockets)
        {
            self.send(socket, Packet::Close);
        }
    }

    fn send(&mut self, socket: Place, packet: Packet) {
        if let Some(&(player, queue)) = self.sockets.get(socket as usize)
            && !self.rng.random_bool(self.loss)
        {
            let arrival = self.now + self.players[player].delays_ms[queue];
            self.packets
                .entry(arrival)
                .or_default()
                .push((socket, packet));
        }
    }

    fn tell(&mut self, news: Vec<(Place, News)>) {
        for (socket, news) in news {
            if let Some(partner) = &news.partner
                && self.paired.insert(partner.own_key.0)
            {
                let gone_at = self.players[self.sockets[socket as usize].0].gone_at;
                assert!(
                    gone_at.is_none_or(|then| self.now < then + 2000),
                    "paired when gone"
                );
            }
            self.send(socket, Packet::Down(news.to_string()));
        }
    }

    fn poll(&mut self, index: usize) {
        let (player, rng, now) = (&mut self.players[index], &mut self.rng, self.now);
        if let Some(room) = player
            .search
            .found(&player.draft, now)
            .filter(|_| player.stage == Stage::Ready)
        {
            player.met.push((room, now));
            player.stage = Stage::Meeting;
        }
        for command in player.search.poll(player.stage, now, &mut || rng.random()) {
            let (queue, packet) = match command {
                Command::Connect(queue) => {
                    self.players[index].sockets[queue] = self.sockets.len() as Place;
                    self.sockets.push((index, queue));
                    (queue, Packet::Connect)
                }
                Command::Send(queue, text) => (queue, Packet::Up(text)),
                Command::Close(queue) => (queue, Packet::Close),
            };
            let (socket, is_closed) = (
                self.players[index].sockets[queue],
                matches!(packet, Packet::Close),
            );
            self.send(socket, packet);
            if is_closed {
                self.players[index].sockets[queue] = Place::MAX;
            }
        }
    }

    fn deliver(&mut self, socket: Place, packet: Packet) {
        let ((index, number), now) = (self.sockets[socket as usize], self.now);
        let player = &mut self.players[index];
        let is_heard = player.gone_at.is_none() && player.sockets[number] == socket;
        match (packet, &mut self.queues[number]) {
            (Packet::Up(text), Some(queue)) => {
                let news = queue.hear(socket, player.address, text.parse().unwrap(), now);
                return self.tell(news);
            }
            (Packet::Close, Some(queue)) => {
                let news = queue.leave(socket, now);
                return self.tell(news);
            }
            _ if !is_heard => return,
            (_, None) => player.search.closed(number, now),
            (Packet::Connect, _) => player.search.opened(number, now),
            (Packet::Down(text), _) => player.search.received(number, &text, now),
        }
        self.poll(index);
    }

    fn step(&mut self) {
        self.now += STEP_MS;
        for (socket, packet) in self.packets.remove(&self.now).unwrap_or_default() {
            self.deliver(socket, packet);
        }
        if self.now.is_multiple_of(500) {
            let news = self
                .queues
                .iter_mut()
                .flatten()
                .flat_map(|queue| queue.tick(self.now));
            let news = news.collect();
            self.tell(news);
        }
        for index in 0..self.players.len() {
            let player = &self.players[index];
            if player.gone_at.is_none() && player.search.deadline() <= Some(self.now) {
                self.poll(index);
            }
        }
    }

    fn wait(&mut self, seconds: u64) {
        (0..seconds * 1000 / STEP_MS).for_each(|_| self.step());
    }

    /// The other who has been given this player's latest room.
    fn partner_of(&self, player: usize) -> Option<usize> {
        let id = self.players[player].met.last()?.0.id();
        let has_it = |other: &usize| {
            self.players[*other]
                .met
                .last()
                .is_some_and(|it| it.0.id() == id)
        };
        (0..self.players.len())
            .filter(|&other| other != player)
            .find(has_it)
    }

    /// What the app does with a pairing: a battle if the other has come, or else a new search.
    fn act_on_meeting(&mut self, index: usize) {
        let player = &self.players[index];
        let (Some((room, since)), Stage::Meeting, None) =
            (player.met.last(), player.stage, player.gone_at)
        else {
            return;
        };
        let is_there =
            |other: usize| matches!(self.players[other].stage, Stage::Meeting | Stage::Fighting);
        if player.search.is_stood_up(room) {
            self.set(index, Stage::LetDown);
            self.set(index, Stage::Ready);
        } else if self.now >= since + 1000 && self.partner_of(index).is_some_and(is_there) {
            self.set(index, Stage::Fighting);
        }
    }

    fn in_stage(&self, stage: Stage) -> Vec<usize> {
        let is_in = |player: &Player| player.gone_at.is_none() && player.stage == stage;
        (0..self.players.len())
            .filter(|&it| is_in(&self.players[it]))
            .collect()
    }
}

#[test]
fn hundreds_who_come_go_and_lose_messages_are_paired_off_in_twos() {
    for (seed, loss) in [(1, 0.0), (2, 0.03), (3, 0.1)] {
        let mut crowd = Crowd::new(seed, 3);
        crowd.loss = loss;
        for step in 0..3000 {
            let address = crowd.rng.random_range(0..100);
            let present = [Stage::Placing, Stage::Aside, Stage::Ready]
                .map(|it| crowd.in_stage(it))
                .concat();
            let one = present
                .get(crowd.rng.random_range(0..present.len().max(1)))
                .copied();
            match (crowd.rng.random_range(0..100), one) {
                (0..10, _) => _ = crowd.come(address, Stage::Placing),
                (10..24, Some(one)) => crowd.set(one, Stage::Ready),
                (24, Some(one)) => crowd.set(one, Stage::Aside),
                (25, Some(one)) => crowd.set(one, Stage::Placing),
                (26..28, Some(one)) => crowd.go(one, step % 2 == 0),
                (28, Some(one)) => {
                    _ = crowd.open_tab(crowd.players[one].draft.clone(), address, Stage::Ready);
                }
                _ => {}
            }
            match step {
                1000 => crowd.queues[0] = None,
                2000 => crowd.queues[0] = Some(Queue::default()),
                _ => {}
            }
            crowd.step();
            crowd
                .in_stage(Stage::Meeting)
                .into_iter()
                .for_each(|it| crowd.act_on_meeting(it));
        }
        crowd.loss = 0.0;
        for _ in 0..1200 {
            crowd.step();
            crowd
                .in_stage(Stage::Meeting)
                .into_iter()
                .for_each(|it| crowd.act_on_meeting(it));
        }

        let mut rooms = BTreeMap::<String, Vec<(&Player, &Room, u64)>>::new();
        for player in &crowd.players {
            for (room, at) in &player.met {
                rooms
                    .entry(room.id())
                    .or_default()
                    .push((player, room, *at));
            }
        }
        let keys = BTreeSet::from_iter(rooms.values().flatten().map(|it| it.1.key().0));
        assert_eq!(
            keys.len(),
            rooms.values().flatten().count(),
            "a key serves one partner"
        );
        for seats in rooms.values() {
            match seats[..] {
                [(one, first, _), (other, second, _)] => {
                    assert_ne!(one.draft.id(), other.draft.id(), "not with themselves");
                    assert_eq!(first.here(), second.here().other());
                    assert_eq!(first.saved.referee, second.saved.referee);
                }
                [_] => {}
                _ => panic!("{} in one room", seats.len()),
            }
        }
        let (fighting, left) = (
            crowd.in_stage(Stage::Fighting).len(),
            crowd.in_stage(Stage::Ready),
        );
        let browsers = BTreeSet::from_iter(left.iter().map(|&it| crowd.players[it].draft.id()));
        let busy = BTreeSet::from_iter(
            crowd
                .in_stage(Stage::Fighting)
                .iter()
                .map(|&it| crowd.players[it].draft.id()),
        );
        assert!(
            crowd.players.len() > 300 && fighting > 200,
            "{fighting} of {}",
            crowd.players.len()
        );
        assert!(
            browsers.difference(&busy).count() <= 1,
            "{left:?} still wait"
        );
        assert_eq!(crowd.in_stage(Stage::Meeting), [0_usize; 0]);
        let hosts = rooms
            .values()
            .filter(|seats| seats[0].1.here() == Side::P1)
            .count();
        assert!(
            hosts.abs_diff(rooms.len() / 2) < rooms.len() / 5,
            "the seats are drawn"
        );
    }
}

#[test]
fn two_meet_within_a_second_of_the_later_one_past_any_who_have_gone() {
    for seed in 0..40 {
        let mut crowd = Crowd::new(seed, 1);
        let late = crowd.come(1, Stage::Placing);
        for closes_sockets in [true, false, false] {
            let ghost = crowd.come(2, Stage::Ready);
            crowd.wait(1);
            crowd.go(ghost, closes_sockets);
            crowd.wait(2);
        }
        let early = crowd.come(3, Stage::Ready);
        crowd.wait(1 + seed);
        assert_eq!(crowd.players[late].search.company(), Some(Company::Ready));
        crowd.set(late, Stage::Ready);
        crowd.wait(1);
        assert_eq!(crowd.partner_of(late), Some(early));
        assert_eq!(crowd.queues[0].as_ref().unwrap().pairings(), 1);
    }
}

#[test]
fn a_browser_is_paired_neither_with_itself_nor_twice() {
    let mut crowd = Crowd::new(1, 1);
    let tab = crowd.come(1, Stage::Ready);
    let other_tab = crowd.open_tab(crowd.players[tab].draft.clone(), 1, Stage::Ready);
    crowd.wait(30);
    assert_eq!(crowd.players[tab].search.company(), Some(Company::Nobody));
    crowd.come(2, Stage::Ready);
    crowd.wait(3);
    let third = crowd.come(3, Stage::Ready);
    crowd.wait(3);
    assert_eq!(
        [tab, other_tab]
            .map(|it| crowd.players[it].met.len())
            .iter()
            .sum::<usize>(),
        1
    );
    assert_eq!(crowd.in_stage(Stage::Ready).pop(), Some(third));
}

#[test]
fn one_whose_partner_closes_the_page_is_soon_told_unless_they_have_fought() {
    for (stage, is_told) in [(Stage::Meeting, true), (Stage::Fighting, false)] {
        let mut crowd = Crowd::new(1, 1);
        let [stayer, leaver] = [1, 2].map(|address| crowd.come(address, Stage::Ready));
        crowd.wait(2);
        crowd.set(leaver, stage);
        crowd.go(leaver, true);
        crowd.wait(6);
        let stayer = &crowd.players[stayer];
        assert_eq!(stayer.search.is_stood_up(&stayer.met[0].0), is_told);
    }
}

#[test]
fn slow_links_meet_too() {
    let mut crowd = Crowd::new(1, 1);
    let both = [1, 2].map(|address| crowd.come(address, Stage::Placing));
    for (player, delay_ms) in both.into_iter().zip([900, 2000]) {
        crowd.players[player].delays_ms = vec![delay_ms];
        crowd.wait(7);
        crowd.set(player, Stage::Ready);
    }
    crowd.wait(15);
    assert_eq!(crowd.partner_of(both[0]), Some(both[1]));
}

#[test]
fn rooms_spread_over_the_referees_that_both_can_reach() {
    for (down, expected) in [(None, 3), (Some(0), 2), (Some(2), 2)] {
        let mut crowd = Crowd::new(1, 3);
        down.inspect(|&it| crowd.queues[it] = None);
        let all = Vec::from_iter((0..120).map(|address| crowd.come(address, Stage::Placing)));
        crowd.wait(2);
        all.iter().for_each(|&it| crowd.set(it, Stage::Ready));
        crowd.wait(2);
        let mut seats = BTreeMap::<_, usize>::new();
        for player in &crowd.players {
            *seats
                .entry(player.met[0].0.saved.referee.clone())
                .or_default() += 1;
        }
        assert_eq!(seats.len(), expected);
        assert!(
            seats.values().all(|&count| count > 70 / expected),
            "{seats:?}"
        );
    }
}

#[test]
fn a_client_that_floods_the_queue_and_never_plays_is_soon_kept_to_itself() {
    let mut crowd = Crowd::new(1, 1);
    let fakes = Vec::from_iter((0..21).map(|_| crowd.come(666, Stage::Ready)));
    let mut honest = Vec::new();
    for step in 0..2400 {
        if step % 120 == 0 {
            honest.push(crowd.come(step, Stage::Ready));
        }
        crowd.step();
        for player in crowd.in_stage(Stage::Meeting) {
            if !fakes.contains(&player) {
                // A fake sends no fleet, so its partner waits the whole time.
                let is_fooled = crowd
                    .partner_of(player)
                    .is_some_and(|it| fakes.contains(&it));
                let known = &crowd.players[player];
                if !is_fooled || known.search.is_stood_up(&known.met.last().unwrap().0) {
                    crowd.act_on_meeting(player);
                }
            } else if crowd.now > crowd.players[player].met.last().unwrap().1 + 20_000 {
                crowd.set(player, Stage::Ready);
            }
        }
    }
    crowd.wait(2);
    let wasted: usize = honest
        .iter()
        .map(|&it| crowd.players[it].met.len().saturating_sub(1))
        .sum();
    assert!((1..=6).contains(&wasted), "{wasted}");
    assert_eq!(crowd.in_stage(Stage::Fighting), honest);
}

#[test]
fn thirty_at_one_address_are_not_hindered_by_those_of_them_who_leave() {
    let mut crowd = Crowd::new(1, 1);
    for round in 0..15 {
        let [stayer, other] =
            [1, if round < 10 { 1 } else { round }].map(|it| crowd.come(it, Stage::Ready));
        crowd.wait(2);
        assert_eq!(crowd.partner_of(stayer), Some(other), "{round}");
        for player in [stayer, other] {
            if round >= 10 && round % 2 == 0 {
                crowd.set(player, Stage::Fighting);
            } else {
                crowd.set(player, Stage::LetDown);
            }
            crowd.go(player, true);
        }
        crowd.wait(1);
    }
}

#[test]
fn one_whom_many_leave_is_not_held_back_for_it() {
    let mut crowd = Crowd::new(1, 1);
    let stayer = crowd.come(1, Stage::Ready);
    for address in 2..10 {
        let leaver = crowd.come(address, Stage::Ready);
        crowd.wait(2);
        assert_eq!(crowd.partner_of(stayer), Some(leaver));
        crowd.go(leaver, true);
        crowd.wait(6);
        crowd.act_on_meeting(stayer);
    }
}

#[test]
fn one_who_reloads_keeps_the_partner_unless_they_are_too_long() {
    for (seconds, is_kept) in [(2, true), (6, false)] {
        let mut crowd = Crowd::new(1, 3);
        let [stayer, leaver] = [1, 2].map(|address| crowd.come(address, Stage::Ready));
        crowd.wait(2);
        crowd.go(leaver, true);
        crowd.wait(seconds);
        crowd.act_on_meeting(stayer);
        let room = crowd.players[leaver].met[0].0.clone();
        let back = crowd.open_tab(room, 2, Stage::Meeting);
        crowd.wait(3);
        assert_eq!(crowd.players[back].search.is_paired(), is_kept);
        let stayer = &crowd.players[stayer];
        assert!(!stayer.search.is_stood_up(&stayer.met[0].0));
    }
}

#[test]
fn two_who_are_ready_from_the_start_meet_in_one_queue_whichever_answers_first() {
    for seed in 0..100 {
        let mut crowd = Crowd::new(seed, 3);
        let [one, other] = [1, 2].map(|address| crowd.come(address, Stage::Ready));
        crowd.wait(2);
        let pairings = crowd.queues.iter().flatten().map(Queue::pairings);
        assert_eq!(Vec::from_iter(pairings), [1, 0, 0]);
        assert_eq!(crowd.partner_of(one), Some(other));
    }
}
