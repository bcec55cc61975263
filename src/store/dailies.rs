//! The attempts at daily fleets, counted or for practice. One that is left unfinished keeps its slot, and the next day's
//! takes another.

use engine::{Day, Game};

use super::{
    shelf::Shelf,
    slot::{Slot, Surroundings},
};

#[derive(Clone, Copy)]
pub struct Dailies {
    shelf: Shelf,
    start: fn(u64, Day) -> Game,
    around: Surroundings,
}

impl Dailies {
    pub(super) fn open(
        around: Surroundings,
        key: &'static str,
        start: fn(u64, Day) -> Game,
    ) -> Self {
        let shelf = Shelf::open(around, key);
        Self {
            shelf,
            start,
            around,
        }
    }

    pub(super) fn slots(self) -> Vec<Slot> {
        self.shelf.slots()
    }

    /// The slot that holds a day's fleet, played or not.
    pub fn find(self, day: Day) -> Option<Slot> {
        self.shelf.find(|game| day_of(game) == Some(day))
    }

    /// The same, with a new attempt if there is none.
    pub fn find_or_start(self, day: Day) -> Slot {
        self.find_or_put(day, || self.attempt(day))
    }

    pub(super) fn find_or_put(self, day: Day, new: impl FnOnce() -> Game) -> Slot {
        let is_it = |game: &Game| day_of(game) == Some(day);
        self.shelf.find_or_put(is_it, Slot::has_shots_at_stake, new)
    }

    pub fn start_in(self, slot: Slot, day: Day) {
        slot.set(Some(self.attempt(day)));
    }

    fn attempt(self, day: Day) -> Game {
        (self.start)((self.around.backend.new_id)(), day)
    }

    /// The days whose fleet has been fired at, and has no result in the history.
    pub fn unfinished(self) -> Vec<Day> {
        let ledger = self.around.archive.ledger();
        let begun = (self.slots().into_iter()).filter(|slot| slot.has_shots_at_stake());
        begun
            .filter_map(|slot| slot.with(Game::day)?)
            .filter(|&day| ledger.daily(day).is_none())
            .collect()
    }

    /// The latest of them but this one.
    pub fn unfinished_besides(self, day: Day) -> Option<Day> {
        (self.unfinished().into_iter())
            .filter(|&other| other != day)
            .max()
    }
}

fn day_of(game: &Game) -> Option<Day> {
    game.day().or(game.seats().practice_day())
}
