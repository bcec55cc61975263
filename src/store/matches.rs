//! The match against the computer and the match for two. Neither displaces the other.

use engine::Game;

use super::slot::{Slot, Surroundings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchKind {
    AgainstComputer,
    ForTwo,
}

impl MatchKind {
    pub const BOTH: [Self; 2] = [Self::AgainstComputer, Self::ForTwo];

    pub fn of(game: &Game) -> Self {
        if game.seats().is_shared() {
            Self::ForTwo
        } else {
            Self::AgainstComputer
        }
    }
}

/// Two slots, which addresses number from 1. Each kind keeps the one that it first came to.
#[derive(Clone, Copy)]
pub struct Matches {
    pub(super) slots: [Slot; 2],
}

impl Matches {
    pub(super) fn open(around: Surroundings) -> Self {
        Self {
            slots: ["match", "match/2"].map(|key| Slot::open(around, key)),
        }
    }

    pub fn in_progress(self, kind: MatchKind) -> Option<Slot> {
        let is_it = |game: &Game| MatchKind::of(game) == kind && !game.is_finished();
        (self.slots.into_iter()).find(|slot| slot.with(is_it) == Some(true))
    }

    pub fn has_any_in_progress(self) -> bool {
        self.slots.iter().any(|slot| slot.is_in_progress())
    }

    /// The id of the match that began last.
    pub fn latest_id(self) -> Option<u64> {
        (self.slots.iter().filter_map(|slot| slot.with(Game::id))).max()
    }

    /// The slot whose finished match began last.
    pub fn last_finished(self) -> Option<Slot> {
        let finished = (self.slots.into_iter()).filter(|slot| slot.finished_id().is_some());
        finished.max_by_key(|slot| slot.finished_id())
    }

    /// The slot that an address names by its number. With none, it is that of the older match in
    /// progress, so that starting a second one changes the meaning of no address.
    pub fn at(self, number: Option<usize>) -> Slot {
        let named = number.and_then(|number| self.slots.get(number.checked_sub(1)?));
        named.copied().unwrap_or_else(|| {
            let in_progress = self.slots.into_iter().filter(|slot| slot.is_in_progress());
            let older = in_progress.min_by_key(|slot| slot.with(Game::id));
            older.or(self.last_finished()).unwrap_or(self.slots[0])
        })
    }

    /// The number by which an address names a slot, if it needs one.
    pub fn number(self, slot: Slot) -> Option<usize> {
        let place = self.slots.iter().position(|&other| other == slot)?;
        (slot != self.at(None)).then_some(place + 1)
    }

    /// Puts a match in the place of any other of its kind, and returns its slot. It never takes
    /// the place of an unfinished match of the other kind.
    pub fn start(self, game: Game) -> Option<Slot> {
        let kind = MatchKind::of(&game);
        let free = || self.slots.into_iter().filter(|slot| !slot.is_in_progress());
        let slot = (self.in_progress(kind))
            .or_else(|| free().find(|slot| slot.with(MatchKind::of) == Some(kind)))
            .or_else(|| free().find(|slot| slot.peek().is_none()))
            .or_else(|| free().next())?;
        slot.set(Some(game));
        Some(slot)
    }
}
