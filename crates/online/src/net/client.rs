//! Keeps each relay's copy of this seat's event up to date, and takes in the friend's. It carries
//! the link to the referee too.

use super::{
    connection::{HEARTBEAT_MS, Post, RelayConnection, State},
    event::{Barrier, Reply, filter, subscribe, unsubscribe},
    inbox::{Inbox, Posted, Presence, guest_tag},
    referee_link::{Action, Context, RefereeLink, Refereeing},
    sealed_seat::{parcel_event, tells_of_use},
};
use crate::{
    crypto::Random,
    play::Progress,
    referee::Subscription,
    room::{Countdown, Letter, Room, Seating},
};

/// A friend's phone replies by itself. It has so long, besides the time on the way.
const REPLY_MS: u64 = 4000;

/// What to do with the socket of the relay at this place in the room's list. The referee's comes
/// after the relays'.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// In place of any that it has.
    Connect(usize),
    Send(usize, String),
    Close(usize),
}

/// The best that can be said of the room's relays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Network {
    Unreachable,
    /// A relay answers, but does not take this seat's events, or won't be read.
    Refusing(Barrier),
    Connecting,
    /// A relay has asked for fewer events, and one is waiting for its time.
    Slowed,
    Connected,
}

/// It holds nothing that must be saved. Give it the room as it is stored, and save whatever it
/// changes there before the next [`Self::poll`]: nothing may be sent that a reload would forget.
///
/// ```
/// use online::{Client, Command, Room};
///
/// let room = Room::host(engine::Rules::default(), "Аня", [1; 32], 0);
/// let mut client = Client::new(&room, 1);
/// let random = &mut || [2; 32];
/// assert_eq!(client.poll(&room, true, 0, random), [Command::Connect(0)]);
///
/// // The socket has not opened by the deadline.
/// let deadline = client.deadline().unwrap();
/// assert_eq!(client.poll(&room, true, deadline, random), [Command::Close(0)]);
/// ```
pub struct Client {
    inbox: Inbox,
    connections: Vec<RelayConnection>,
    referee: Option<RefereeLink>,
    /// Whether the match was on the screen at the last poll.
    is_here: bool,
    /// When the match was last on the screen.
    last_here: Option<u64>,
    last_poll: u64,
    referee_deadline: Option<u64>,
    /// The message that a relay has taken and the friend's phone is to reply to, and by when.
    awaited: Option<((u16, usize), u64)>,
}

impl Client {
    pub fn new(room: &Room, relays: usize) -> Self {
        Self {
            inbox: Inbox::new(room),
            connections: (0..relays).map(|_| RelayConnection::default()).collect(),
            referee: None,
            is_here: false,
            last_here: None,
            last_poll: 0,
            referee_deadline: None,
            awaited: None,
        }
    }

    /// For a room that has a [referee](crate::referee_for).
    pub fn with_referee(self) -> Self {
        let referee = Some(RefereeLink::default());
        Self { referee, ..self }
    }

    fn referee_at(&mut self, socket: usize) -> Option<&mut RefereeLink> {
        self.referee
            .as_mut()
            .filter(|_| socket == self.connections.len())
    }

    pub fn opened(&mut self, socket: usize, now: u64) {
        match self.referee_at(socket) {
            Some(referee) => referee.opened(now),
            None => self.connections[socket].enter(State::Open, now),
        }
    }

    pub fn closed(&mut self, socket: usize, now: u64) {
        match self.referee_at(socket) {
            Some(referee) => referee.closed(now),
            None => self.connections[socket].fail(now),
        }
    }

    /// Starts every connection again at once: for when the page or the network comes back.
    pub fn reconnect(&mut self) {
        self.connections
            .iter_mut()
            .for_each(RelayConnection::start_over);
        self.referee.iter_mut().for_each(RefereeLink::start_over);
        self.awaited = None;
    }

    pub fn received(&mut self, room: &mut Room, socket: usize, text: &str, now: u64) {
        if let Some(referee) = self.referee_at(socket) {
            if room.clock().is_some() {
                referee.received(room, text, now);
            }
            return self.settle(room, now);
        }
        let connection = &mut self.connections[socket];
        let latest = connection.subscription.to_string();
        match (text.parse().ok(), &connection.state) {
            (Some(Reply::Event(event)), _) if tells_of_use(room, &event) => room.note_link_used(),
            (Some(Reply::Event(event)), state) => {
                let is_live = !matches!(state, State::Reading);
                if let Some(posted) = self.inbox.take(room, &event, is_live, now) {
                    connection.hold(posted, now);
                }
            }
            (Some(Reply::EndOfStored(name)), State::Reading) if name == latest => {
                connection.finish_reading(now);
            }
            (Some(Reply::Ok(id, result)), State::Posting(sent, post)) if id == *sent => {
                connection.finish_posting(post.clone(), result, now);
            }
            (Some(Reply::Closed(name, barrier)), _) if name == latest => {
                connection.turn_away(barrier, now);
            }
            _ => return,
        }
        self.settle(room, now);
    }

    /// For a room that has changed in another tab, and at each deadline. [`Self::received`] does it
    /// too.
    pub fn settle(&mut self, room: &mut Room, now: u64) {
        let admits = |guest| self.referee.iter().all(|referee| referee.admits(guest));
        self.inbox.seat(room, admits, now);
        self.inbox.settle(room, now);
        if room.is_falling_through() && self.refereeing() == Some(Refereeing::Failing) {
            room.withdraw(now);
        }
        // Every relay that answers has had its say.
        let has_read = |connection: &RelayConnection| match connection.state {
            State::Idle => connection.filter == filter_of(room),
            _ => connection.failures > 0,
        };
        if room.seating() == Seating::Arriving
            && self.network() >= Network::Slowed
            && self.connections.iter().all(has_read)
            && self.referee.iter().all(|referee| referee.is_at_rest(room))
            && !self.is_outdated(room)
        {
            room.finish_arriving();
        }
        if let Some(parcel) = room.saved.parcel.filter(|parcel| parcel.is_emptied)
            && self.connections.iter().all(|it| it.parcel == Some(parcel))
        {
            room.saved.parcel = None;
        }
    }

    /// Call after every change, and at the [deadline](Self::deadline). `is_here` says that the
    /// match is on the screen.
    pub fn poll(
        &mut self,
        room: &Room,
        is_here: bool,
        now: u64,
        random: &mut dyn FnMut() -> Random,
    ) -> Vec<Command> {
        // A clock that has been put back would hold up every wait.
        if now + 1000 < self.last_poll {
            self.reconnect();
        }
        if is_here {
            self.last_here = Some(now);
        } else if self.is_here {
            // The player has just left, unless the page has slept through a heartbeat.
            self.last_here = Some(now.min(self.last_poll + HEARTBEAT_MS));
        }
        (self.is_here, self.last_poll) = (is_here, now);
        let mut commands = Vec::from_iter(self.poll_referee(room, now, random));
        if now >= self.relays_wait() {
            commands.extend(self.poll_relays(room, now, random));
        }
        self.await_reply(room, now);
        self.referee_deadline =
            (self.referee.as_ref()).and_then(|referee| referee.deadline(room, is_here, now));
        commands
    }

    fn poll_referee(
        &mut self,
        room: &Room,
        now: u64,
        random: &mut dyn FnMut() -> Random,
    ) -> Option<Command> {
        let context = Context {
            room,
            signer: self.inbox.signer(),
            may_write: matches!(room.seating(), Seating::Held | Seating::Left)
                && !self.is_outdated(room),
            guest: self.inbox.guest(room),
            has_read_relays: self
                .connections
                .iter()
                .all(|it| it.has_read || it.failures > 0),
            is_here: self.is_here,
            is_friend_here: self.inbox.presence(now) == Presence::Here,
            now,
        };
        let socket = self.connections.len();
        Some(match self.referee.as_mut()?.poll(&context, random)? {
            Action::Connect => Command::Connect(socket),
            Action::Send(text) => Command::Send(socket, text),
            Action::Close => Command::Close(socket),
        })
    }

    fn relays_wait(&self) -> u64 {
        self.referee.as_ref().map_or(0, RefereeLink::relays_wait)
    }

    fn poll_relays(
        &mut self,
        room: &Room,
        now: u64,
        random: &mut dyn FnMut() -> Random,
    ) -> Vec<Command> {
        let (is_here, is_urgent) = (self.is_here, self.is_urgent());
        let wanted = filter_of(room);
        // Relays mostly want the same event, and signing is the slow part.
        let mut signed = None::<(Post, String, String)>;
        let mut commands = Vec::new();
        for relay in 0..self.connections.len() {
            let connection = &self.connections[relay];
            let is_ready = matches!(connection.state, State::Idle)
                && connection.filter == wanted
                && !connection.is_stopped();
            let due = is_ready.then(|| self.due(room, connection, now)).flatten();
            let connection = &mut self.connections[relay];
            let is_early = now < connection.post_at();
            connection.is_held_back = due.is_some() && is_early && connection.is_slowed();
            let is_stale = connection.filter != wanted || now >= connection.quiet_at();
            let has_come = |time: Option<u64>| time.is_some_and(|time| now >= time);
            match (&connection.state, due.filter(|_| !is_early)) {
                _ if has_come(connection.overdue_at()) => {
                    connection.time_out(now);
                    commands.push(Command::Close(relay));
                }
                (State::Closed, _) if has_come(connection.reconnect_at(is_urgent)) => {
                    connection.enter(State::Opening, now);
                    commands.push(Command::Connect(relay));
                }
                (_, Some(post)) => {
                    let (_, id, message) = match signed.take() {
                        Some(same) if same.0 == post => signed.insert(same),
                        _ => {
                            let event = match &post {
                                Post::Letter(posted) => self.inbox.event(room, posted, random()),
                                Post::Parcel(parcel) => parcel_event(room, *parcel, now, random()),
                            };
                            signed.insert((post.clone(), event.id.clone(), event.message()))
                        }
                    };
                    commands.push(Command::Send(relay, message.clone()));
                    if matches!(post, Post::Letter(_)) {
                        connection.has_said_here = is_here;
                    }
                    connection.enter(State::Posting(id.clone(), post), now);
                }
                (state @ (State::Open | State::Idle), _)
                    if is_stale || matches!(state, State::Open) =>
                {
                    if matches!(state, State::Idle) {
                        commands.push(Command::Send(relay, unsubscribe(connection.subscription)));
                    }
                    connection.subscription += 1;
                    (connection.filter, connection.held) = (wanted.clone(), None);
                    connection.enter(State::Reading, now);
                    commands.push(Command::Send(
                        relay,
                        subscribe(connection.subscription, &wanted),
                    ));
                }
                _ => {}
            }
        }
        commands
    }

    /// Starts the wait for the friend's phone once a relay has what it is to reply to.
    fn await_reply(&mut self, room: &Room, now: u64) {
        let said = room.last_said();
        let has_it = |connection: &&RelayConnection| {
            (connection.held.as_ref()).is_some_and(|held| held.letter.end() == said)
        };
        let started = self.awaited.filter(|&(then, _)| then == said).or_else(|| {
            let round_trip = self.connections.iter().find(has_it)?.round_trip;
            Some((said, now + REPLY_MS + 2 * round_trip))
        });
        self.awaited = started.filter(|_| room.awaits_reply());
    }

    /// When to [settle](Self::settle) and [poll](Self::poll) again, if nothing happens before. Until
    /// then no command falls due, and the friend's presence stays as it is. Ask after each poll,
    /// once its commands are carried out. It may have passed already.
    pub fn deadline(&self) -> Option<u64> {
        let (polled, is_urgent) = (self.last_poll, self.is_urgent());
        let overdue = self.awaited.map(|(_, time)| time);
        let lapses = overdue.into_iter().chain(self.inbox.presence_lapses_at());
        let relays = match self.relays_wait() {
            time if time > polled => Some(time),
            _ => (self.connections.iter())
                .filter_map(|connection| connection.deadline(polled, is_urgent))
                .min(),
        };
        (relays.into_iter().chain(self.referee_deadline))
            .chain(lapses.filter(|&time| time > polled))
            .min()
    }

    /// Whether a player is waiting, and no relay works.
    fn is_urgent(&self) -> bool {
        self.is_here && self.network() < Network::Slowed
    }

    /// The next event that a relay lacks.
    fn due(&self, room: &Room, connection: &RelayConnection, now: u64) -> Option<Post> {
        let holds_seat = room.seating() == Seating::Held && !self.is_outdated(room);
        let parcel = (room.saved.parcel)
            .filter(|&it| (holds_seat || it.is_emptied) && connection.parcel != Some(it));
        (self.due_letter(room, connection, now).map(Post::Letter)).or(parcel.map(Post::Parcel))
    }

    /// The letter that a relay should have in place of the one that it has.
    fn due_letter(&self, room: &Room, connection: &RelayConnection, now: u64) -> Option<Posted> {
        let may_speak = match room.seating() {
            Seating::Held => room.has_listener(),
            Seating::Left => true,
            Seating::Offered | Seating::Arriving | Seating::Moved => false,
        };
        let may_speak = may_speak && (room.seating() == Seating::Left || !self.is_outdated(room));
        let guest = guest_tag(room).filter(|_| may_speak)?;
        let RelayConnection {
            held,
            held_since,
            has_said_here,
            ..
        } = connection;
        let (is_here, is_fresh) = (self.is_here, now < connection.heartbeat_at());
        let last_here = self.last_here.unwrap_or(room.changed_ms()) / 1000;
        let away = match held {
            _ if is_here => None,
            _ if *has_said_here => Some(last_here),
            // Another tab may be on the screen.
            Some(held) if held.letter.away.is_none() => (!is_fresh).then_some(held_since / 1000),
            Some(held) => held.letter.away,
            None => Some(last_here),
        };
        let letter = Letter {
            is_slowed: connection.is_slowed(),
            ..room.letter(self.inbox.friends_letter(), away)
        };
        let is_enough = |held: &Posted| {
            let tells_presence = match held.letter.away {
                None if is_here => is_fresh,
                None => !has_said_here,
                Some(_) => !is_here,
            };
            tells_presence && held.guest == guest && held.letter.covers(&letter)
        };
        // A relay keeps the later of two events, so each must be dated after the last.
        let earliest = (held.as_ref()).map_or(0, |held| held.created_at.saturating_add(1));
        (!held.as_ref().is_some_and(is_enough)).then(|| Posted {
            created_at: earliest.max(now / 1000),
            guest,
            letter,
        })
    }

    pub fn network(&self) -> Network {
        let of = |connection: &RelayConnection| match (connection.refusing(), connection.has_read) {
            (Some(barrier), _) => Network::Refusing(barrier),
            (_, true) if connection.is_held_back => Network::Slowed,
            (_, true) => Network::Connected,
            // One socket may have died of old age.
            _ if connection.failures > 1 => Network::Unreachable,
            _ => Network::Connecting,
        };
        (self.connections.iter().map(of).max()).unwrap_or(Network::Unreachable)
    }

    pub fn presence(&self, now: u64) -> Presence {
        match (self.inbox.presence(now), self.awaited) {
            (Presence::Here, Some((_, overdue))) if now >= overdue => Presence::Silent,
            (presence, _) => presence,
        }
    }

    /// `None` if the room has no referee.
    pub fn refereeing(&self) -> Option<Refereeing> {
        self.referee.as_ref().map(RefereeLink::refereeing)
    }

    /// `None` unless somebody's time is running, and the referee is there to tell it.
    pub fn countdown(&self, room: &Room) -> Option<Countdown> {
        self.referee.as_ref()?.countdown(room)
    }

    /// The key for a browser's subscription to the referee's pushes, once it has shown one.
    pub fn push_key(&self) -> Option<[u8; 65]> {
        self.referee.as_ref()?.push_key()
    }

    /// Has the referee call this player there when they are away, or nowhere.
    pub fn subscribe(&mut self, subscription: Option<Subscription>) {
        if let Some(referee) = &mut self.referee {
            referee.subscribe(subscription);
        }
    }

    /// Whether the referee has declined the subscription.
    pub fn refuses_pushes(&self) -> bool {
        self.referee
            .as_ref()
            .is_some_and(RefereeLink::refuses_pushes)
    }

    /// Whether another browser has played this seat in a way that this one can't follow.
    pub fn is_outdated(&self, room: &Room) -> bool {
        self.inbox.is_behind() || *room.progress() == Progress::Outdated
    }

    /// Whether a player who has left is known to have, and has no more to say or to learn. The room
    /// can then be deleted.
    pub fn has_said_farewell(&self, room: &Room) -> bool {
        let knows = |connection: &RelayConnection| {
            (connection.held.as_ref()).is_some_and(|held| {
                Some(&held.guest) == guest_tag(room).as_ref()
                    && (held.letter.end() == room.last_said() || self.is_outdated(room))
            }) && (room.saved.parcel).is_none_or(|parcel| connection.parcel == Some(parcel))
        };
        let is_done =
            |connection| knows(connection) || connection.failures + connection.refusals > 0;
        room.seating() == Seating::Left
            && room.is_settled()
            && self.referee.iter().all(|referee| referee.is_at_rest(room))
            && self.connections.iter().any(knows)
            && self.connections.iter().all(is_done)
    }
}

/// A visitor watches the whole room, to see whether another has asked for the seat.
fn filter_of(room: &Room) -> String {
    match room
        .saved
        .guest
        .filter(|_| room.seating() != Seating::Offered)
    {
        Some(guest) => filter(&room.id(), &[room.saved.host, guest]),
        None => filter(&room.id(), &[]),
    }
}
