//! The match against the computer and the match for two. Neither displaces the other.
//!
//! Either slot may hold either kind, since the first release kept both kinds in the first.

use engine::Game;

use super::{archive::Archive, backend::Backend, slot::Slot};
use crate::routes::Page;

#[derive(Clone, Copy)]
pub struct Matches {
    pub(super) slots: [Slot; 2],
}

impl Matches {
    pub(super) fn open(backend: Backend, archive: Archive) -> Self {
        Self {
            slots: ["match", "match/2"].map(|key| Slot::open(backend, key, archive)),
        }
    }

    /// The slot of the match in progress: the one for two, or the other.
    pub fn in_progress(self, is_shared: bool) -> Option<Slot> {
        self.slot_for(is_shared)
            .filter(|slot| slot.is_in_progress())
    }

    pub fn has_any_in_progress(self) -> bool {
        self.slots.iter().any(|slot| slot.is_in_progress())
    }

    /// The id of the match that began last.
    pub fn latest_id(self) -> Option<u64> {
        let [first, second] = self.slots.map(|slot| slot.with(Game::id));
        first.max(second)
    }

    /// The slot whose finished match began last.
    pub fn last_finished(self) -> Option<Slot> {
        let [first, second] = self.slots.map(Slot::finished_id);
        first
            .or(second)
            .map(|_| self.slots[usize::from(second > first)])
    }

    /// The slot that an address names by its number. With none, it is that of the older match in
    /// progress, so that starting a second one changes the meaning of no address.
    pub fn at(self, number: Option<usize>) -> Slot {
        self.slots[match number {
            Some(number @ 1..=2) => number - 1,
            _ => self.usual_place(),
        }]
    }

    /// The path to the match of this kind.
    pub fn path(self, is_shared: bool) -> String {
        let place = self
            .place_for(is_shared)
            .filter(|&place| place != self.usual_place());
        Page::Play.asking(&[("match", place.map_or("", |place| ["1", "2"][place]))])
    }

    /// Puts a match in the place of any other of its kind, and returns the path to it.
    pub fn start(self, game: Game) -> String {
        let is_shared = game.seats().is_shared();
        if let Some(slot) = self.slot_for(is_shared) {
            slot.set(Some(game));
        }
        self.path(is_shared)
    }

    pub(super) fn slot_for(self, is_shared: bool) -> Option<Slot> {
        self.place_for(is_shared).map(|place| self.slots[place])
    }

    /// `None` only after a rollback has left two matches of the other kind in progress.
    fn place_for(self, is_shared: bool) -> Option<usize> {
        let claims = self.slots.map(|slot| {
            match slot.with(|game| (game.seats().is_shared() == is_shared, game.is_finished())) {
                Some((true, false)) => 4,
                Some((true, true)) => 3,
                None => 2,
                Some((false, true)) => 1,
                Some((false, false)) => 0,
            }
        });
        (claims != [0; 2]).then_some(usize::from(claims[1] > claims[0]))
    }

    fn usual_place(self) -> usize {
        let [first, second] = self.slots.map(|slot| slot.with(Game::id));
        usize::from(match self.slots.map(Slot::is_in_progress) {
            [true, true] => second < first,
            [false, false] => second > first,
            [_, is_second] => is_second,
        })
    }
}
