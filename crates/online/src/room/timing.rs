//! A refereed room's clock: whose time runs, and when a win on time may be claimed.

use engine::{Clock, Side};

use super::Room;
use crate::{
    play::{Progress, Refereed},
    referee::{Deed, Timeline},
};

/// The time of the side that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub side: Side,
    /// By this phone's clock.
    pub ends_at: u64,
    /// The last part of that time, which the rest of the match shares.
    pub reserve: u64,
    /// Whether the match ends by itself then. Otherwise the one who waits may claim it.
    pub is_live: bool,
}

impl Room {
    /// `None` in a room that has no referee.
    pub fn clock(&self) -> Option<Clock> {
        self.saved.clock
    }

    /// Until anyone else knows of the room.
    pub fn set_clock(&mut self, clock: Option<Clock>) {
        if !self.is_shared() {
            let (here, refereed) = (self.here(), &mut self.saved.round.refereed);
            *refereed = clock.map(|_| refereed.take().unwrap_or_else(|| Refereed::new(here)));
            self.saved.clock = clock;
        }
    }

    /// Asks for the win, if the friend's time is up by the referee's clock.
    pub fn claim(&mut self) {
        if let Some(refereed) = &mut self.saved.round.refereed {
            refereed.claim = Some(self.game.shots_fired());
        }
    }

    /// Whether the referee has lied or forgotten in this match.
    pub fn has_referee_lapsed(&self) -> bool {
        self.refereed().is_some_and(|refereed| refereed.has_lapsed)
    }

    /// Whether the referee has a side's chart, and so can answer for it.
    pub fn is_sealed(&self, side: Side) -> bool {
        self.timeline().is_some_and(|it| it.seats[side].has_sealed)
    }

    pub(crate) fn timeline(&self) -> Option<&Timeline> {
        Some(&self.refereed()?.journal.timeline)
    }

    /// The side without which the match can't go on.
    pub(crate) fn due(&self) -> Option<Side> {
        let (here, there) = (self.here(), self.here().other());
        let unsealed = Some(there).filter(|_| !self.is_sealed(there));
        match (&self.progress, self.game.log()) {
            _ if !self.is_open() || self.awaits_guest() => None,
            (Progress::Playing, None) => Some(here),
            (Progress::Ready, _) => Some(there),
            (Progress::Playing, Some(log)) if log.unanswered().is_empty() => Some(log.turn()),
            (Progress::Playing, _) => unsealed,
            (Progress::Unchecked, Some(log)) if log.forfeit().is_none() => {
                unsealed.filter(|_| log.winner() == Some(there))
            }
            _ => None,
        }
    }

    /// `lead` is how far the referee's clock is ahead of this phone's, and `reached` is when it
    /// last came back.
    pub(crate) fn countdown(&self, lead: i64, reached: u64) -> Option<Countdown> {
        let (side, refereed, timeline) = (self.due()?, self.refereed()?, self.timeline()?);
        let salvos = |side| {
            if side == self.here() {
                self.salvos_after().len() as u8
            } else {
                self.friends_salvos()
            }
        };
        let has_begun = Side::BOTH.into_iter().any(|side| salvos(side) > 0);
        // Only one whose moves are all in the log can claim.
        let is_logged = timeline.seats[side.other()].salvos == salvos(side.other());
        let allowance = timeline.allowance(side);
        let mut began = timeline.since.saturating_sub_signed(lead);
        if side != self.here() {
            // A referee whose clock leaps must not cost the friend the match.
            began = began.max(refereed.wait.1);
            // Nor must one that runs on behind a broken proxy.
            began = began.max(if timeline.is_live { reached } else { 0 });
        }
        (is_logged
            && (has_begun || timeline.is_live || timeline.seats.iter().all(|seat| seat.has_sealed)))
        .then(|| Countdown {
            side,
            ends_at: began.saturating_add(allowance),
            reserve: timeline.reserve(side).unwrap_or(0),
            is_live: timeline.is_live,
        })
    }

    /// The claim that this phone makes when that time is up, if it makes one.
    pub(crate) fn claim_at_end_of(&self, countdown: Countdown) -> Option<Deed> {
        let shots = self.game.shots_fired();
        let is_wanted = countdown.is_live || self.refereed()?.claim == Some(shots);
        // While neither has placed a fleet, both are late.
        let is_friends =
            countdown.side != self.here() || !self.saved.round.has_committed(self.here().other());
        (is_wanted && is_friends).then(|| Deed::Claim {
            after: self.friends_salvos(),
            shots: shots as u8,
        })
    }

    /// Whether the live clock is yet to start, and would if both players were here.
    pub(crate) fn awaits_meeting(&self) -> bool {
        self.clock() == Some(Clock::Live)
            && self.due().is_some()
            && self.timeline().is_some_and(|it| !it.is_live)
    }

    /// Notes when this phone began to wait. Without the live clock only its own moves count, since
    /// it may learn of the friend's days later.
    pub(super) fn note_wait(&mut self, now: u64) {
        let steps = |side, salvos| usize::from(self.saved.round.has_committed(side)) + salvos;
        let own = steps(self.here(), self.salvos_after().len());
        let friends = steps(self.here().other(), self.friends_salvos().into());
        if let Some(Refereed { wait, journal, .. }) = &mut self.saved.round.refereed {
            let step = own
                + if journal.timeline.is_live {
                    friends + 1
                } else {
                    0
                };
            if wait.0 != step {
                *wait = (step, now);
            }
        }
    }
}
