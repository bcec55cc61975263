//! One relay's socket: what it is waiting for, and when to try again.

use super::inbox::Posted;

/// How often a player who is here says so.
pub const HEARTBEAT_MS: u64 = 25_000;
/// A quiet connection asks for the room again, in case it is dead or the relay has forgotten.
const QUIET_MS: u64 = 60_000;
const OPENING_MS: u64 = 10_000;
/// A suspended phone's socket looks open and is dead. Only a missing reply shows it.
const REPLY_MS: u64 = 5_000;
const FIRST_PAUSE_MS: u64 = 500;
const LONGEST_PAUSE_MS: u64 = 60_000;
/// The longest pause while a player is waiting, and no relay works.
const URGENT_PAUSE_MS: u64 = 5_000;

#[derive(Default)]
pub enum State {
    #[default]
    Closed,
    Opening,
    /// It has yet to subscribe.
    Open,
    /// The stored events are coming.
    Reading,
    Idle,
    /// The event of this id awaits its `OK`.
    Posting(String, Posted),
}

#[derive(Default)]
pub struct RelayConnection {
    pub state: State,
    /// When it entered that state.
    pub since: u64,
    /// Sockets in a row that have failed.
    pub failures: u32,
    /// Events in a row that the relay has refused.
    pub refusals: u32,
    pub subscription: String,
    /// This seat's event, as the relay has it.
    pub held: Option<Posted>,
    /// When that was written. In quick play its date runs ahead of the clock.
    pub held_since: u64,
    /// Whether stored events have been read to their end on this socket.
    pub has_read: bool,
    /// Whether the relay may have an event that says, from this tab, that the player is here.
    pub has_said_here: bool,
}

impl RelayConnection {
    pub fn enter(&mut self, state: State, now: u64) {
        self.has_read &= !matches!(state, State::Closed);
        (self.state, self.since) = (state, now);
    }

    pub fn fail(&mut self, now: u64) {
        self.failures = self.failures.saturating_add(1);
        self.enter(State::Closed, now);
    }

    /// When the relay's silence ends the socket, if a reply is awaited.
    pub fn overdue_at(&self) -> Option<u64> {
        match self.state {
            State::Opening => Some(self.since + OPENING_MS),
            State::Reading | State::Posting(..) => Some(self.since + REPLY_MS),
            _ => None,
        }
    }

    pub fn reconnect_at(&self, is_urgent: bool) -> u64 {
        let longest = if is_urgent {
            URGENT_PAUSE_MS
        } else {
            LONGEST_PAUSE_MS
        };
        self.since + pause(self.failures).min(longest)
    }

    /// The earliest time for an idle connection's next event.
    pub fn post_at(&self) -> u64 {
        self.since + pause(self.refusals)
    }

    /// When an idle connection asks for the room again.
    pub fn quiet_at(&self) -> u64 {
        self.since + QUIET_MS
    }

    /// When the event that the relay has no longer shows that the player is here.
    pub fn heartbeat_at(&self) -> u64 {
        self.held_since + HEARTBEAT_MS
    }

    /// The first time after a poll at which this connection may have something to do.
    pub fn deadline(&self, polled: u64, is_urgent: bool) -> u64 {
        match self.state {
            State::Closed => self.reconnect_at(is_urgent),
            State::Idle => [self.post_at(), self.heartbeat_at()]
                .into_iter()
                .filter(|&time| time > polled)
                .fold(self.quiet_at(), u64::min),
            _ => self.overdue_at().unwrap_or(polled),
        }
    }

    /// Notes an event of this seat's that the relay has.
    pub fn hold(&mut self, posted: Posted, now: u64) {
        if (self.held.as_ref()).is_none_or(|held| held.created_at <= posted.created_at) {
            self.held_since = posted.created_at.saturating_mul(1000).min(now);
            self.held = Some(posted);
        }
    }

    /// One refusal may be a race with another tab.
    pub fn is_refusing(&self) -> bool {
        self.refusals > 1
    }
}

fn pause(setbacks: u32) -> u64 {
    match setbacks {
        0 => 0,
        _ => (FIRST_PAUSE_MS << (setbacks - 1).min(8)).min(LONGEST_PAUSE_MS),
    }
}
