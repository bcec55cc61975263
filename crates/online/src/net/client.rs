//! Keeps each relay's copy of this seat's event up to date, and takes in the friend's.

use super::{
    connection::{HEARTBEAT_MS, RelayConnection, State},
    event::{Reply, subscription},
    inbox::{Inbox, Posted, Presence, guest_tag},
};
use crate::{
    crypto::Random,
    play::Progress,
    room::{Room, Seating},
};

/// What to do with the socket of the relay at this place in the room's list.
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
    /// A relay answers, but does not take this seat's events.
    Refusing,
    Connecting,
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
    /// Whether the match was on the screen at the last poll.
    is_here: bool,
    /// When the match was last on the screen.
    last_here: Option<u64>,
    last_poll: u64,
}

impl Client {
    pub fn new(room: &Room, relays: usize) -> Self {
        Self {
            inbox: Inbox::new(room),
            connections: (0..relays).map(|_| RelayConnection::default()).collect(),
            is_here: false,
            last_here: None,
            last_poll: 0,
        }
    }

    pub fn opened(&mut self, relay: usize, now: u64) {
        self.connections[relay].enter(State::Open, now);
    }

    pub fn closed(&mut self, relay: usize, now: u64) {
        self.connections[relay].fail(now);
    }

    /// Starts every connection again at once: for when the page or the network comes back.
    pub fn reconnect(&mut self) {
        for connection in &mut self.connections {
            (connection.failures, connection.refusals) = (0, 0);
            connection.enter(State::Closed, 0);
        }
    }

    pub fn received(&mut self, room: &mut Room, relay: usize, text: &str, now: u64) {
        let connection = &mut self.connections[relay];
        match (text.parse().ok(), &connection.state) {
            (Some(Reply::Event(event)), state) => {
                let is_live = !matches!(state, State::Reading);
                if let Some(posted) = self.inbox.take(room, &event, is_live, now) {
                    connection.hold(posted, now);
                }
            }
            (Some(Reply::EndOfStored), State::Reading) => {
                (connection.failures, connection.has_read) = (0, true);
                connection.enter(State::Idle, now);
            }
            (Some(Reply::Ok { id, is_taken }), State::Posting(sent, posted)) if id == *sent => {
                if is_taken {
                    connection.hold(posted.clone(), now);
                    connection.refusals = 0;
                } else {
                    connection.refusals = connection.refusals.saturating_add(1);
                }
                connection.enter(State::Idle, now);
            }
            (Some(Reply::Closed), _) => connection.fail(now),
            _ => return,
        }
        self.settle(room, now);
    }

    /// For a room that has changed in another tab, and at each deadline. [`Self::received`] does it
    /// too.
    pub fn settle(&mut self, room: &mut Room, now: u64) {
        self.inbox.settle(room, now);
        // Every relay that answers has had its say.
        let has_read = |connection: &RelayConnection| match connection.state {
            State::Idle => connection.subscription == subscription_to(room),
            _ => connection.failures > 0,
        };
        if room.seating() == Seating::Arriving
            && self.network() == Network::Connected
            && self.connections.iter().all(has_read)
            && !self.is_outdated(room)
        {
            room.saved.seat = Seating::Held;
            room.saved.moves = room.saved.moves.saturating_add(1);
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
        let is_urgent = self.is_urgent();
        let wanted = subscription_to(room);
        // Relays mostly want the same event, and signing is the slow part.
        let mut signed = None::<(Posted, String, String)>;
        let mut commands = Vec::new();
        for relay in 0..self.connections.len() {
            let connection = &self.connections[relay];
            let may_post = matches!(connection.state, State::Idle)
                && connection.subscription == wanted
                && now >= connection.post_at();
            let due = if may_post {
                self.due(room, connection, now)
            } else {
                None
            };
            let connection = &mut self.connections[relay];
            let is_stale = connection.subscription != wanted || now >= connection.quiet_at();
            match (&connection.state, due) {
                _ if connection.overdue_at().is_some_and(|time| now >= time) => {
                    connection.fail(now);
                    commands.push(Command::Close(relay));
                }
                (State::Closed, _) if now >= connection.reconnect_at(is_urgent) => {
                    connection.enter(State::Opening, now);
                    commands.push(Command::Connect(relay));
                }
                (_, Some(posted)) => {
                    let (_, id, message) = match signed.take() {
                        Some(same) if same.0 == posted => signed.insert(same),
                        _ => {
                            let event = self.inbox.event(room, &posted, random());
                            signed.insert((posted.clone(), event.id.clone(), event.message()))
                        }
                    };
                    commands.push(Command::Send(relay, message.clone()));
                    connection.has_said_here = is_here;
                    connection.enter(State::Posting(id.clone(), posted), now);
                }
                (state @ (State::Open | State::Idle), _)
                    if is_stale || matches!(state, State::Open) =>
                {
                    (connection.subscription, connection.held) = (wanted.clone(), None);
                    connection.enter(State::Reading, now);
                    commands.push(Command::Send(relay, wanted.clone()));
                }
                _ => {}
            }
        }
        commands
    }

    /// When to [settle](Self::settle) and [poll](Self::poll) again, if nothing happens before. Until
    /// then no command falls due, and the friend's presence stays as it is. Ask after each poll,
    /// once its commands are carried out. It may have passed already.
    pub fn deadline(&self) -> Option<u64> {
        let (polled, is_urgent) = (self.last_poll, self.is_urgent());
        let lapse = self
            .inbox
            .presence_lapses_at()
            .filter(|&time| time > polled);
        let deadlines =
            (self.connections.iter()).map(|connection| connection.deadline(polled, is_urgent));
        deadlines.chain(lapse).min()
    }

    /// Whether a player is waiting, and no relay works.
    fn is_urgent(&self) -> bool {
        self.is_here && self.network() != Network::Connected
    }

    /// The event that a relay should have in place of the one that it has.
    fn due(&self, room: &Room, connection: &RelayConnection, now: u64) -> Option<Posted> {
        let may_speak = match room.seating() {
            Seating::Held => room.friend().may_play(),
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
        let letter = room.letter(self.inbox.friends_letter(), away);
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
        let of = |connection: &RelayConnection| match connection.has_read {
            true if connection.is_refusing() => Network::Refusing,
            true => Network::Connected,
            // One socket may have died of old age.
            false if connection.failures > 1 => Network::Unreachable,
            false => Network::Connecting,
        };
        (self.connections.iter().map(of).max()).unwrap_or(Network::Unreachable)
    }

    pub fn presence(&self, now: u64) -> Presence {
        self.inbox.presence(now)
    }

    /// Whether another browser has played this seat in a way that this one can't follow.
    pub fn is_outdated(&self, room: &Room) -> bool {
        self.inbox.is_behind() || *room.progress() == Progress::Outdated
    }

    /// Whether a player who has left is known to have, so that the room can be deleted.
    pub fn has_said_farewell(&self, room: &Room) -> bool {
        let knows = |connection: &RelayConnection| {
            (connection.held.as_ref())
                .is_some_and(|held| Some(&held.guest) == guest_tag(room).as_ref())
        };
        let is_done =
            |connection| knows(connection) || connection.failures + connection.refusals > 0;
        room.seating() == Seating::Left
            && self.connections.iter().any(knows)
            && self.connections.iter().all(is_done)
    }
}

/// A visitor watches the whole room, to see whether another has asked for the seat.
fn subscription_to(room: &Room) -> String {
    let guest = room
        .saved
        .guest
        .filter(|_| room.seating() != Seating::Offered);
    subscription(&room.id(), guest.map(|guest| [room.saved.host, guest]))
}
