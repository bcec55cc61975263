//! The attempts at daily fleets, counted or for practice. One that is left unfinished keeps its slot, and the next day's
//! takes another.

use engine::{Day, Game};
use leptos::prelude::*;

use super::{archive::Archive, backend::Backend, slot::Slot};

#[derive(Clone, Copy)]
pub struct Dailies {
    /// The last one has never been used, so that another tab's use of it is noticed.
    slots: StoredValue<Vec<Slot>>,
    key: &'static str,
    start: fn(u64, Day) -> Game,
    backend: Backend,
    archive: Archive,
}

impl Dailies {
    pub(super) fn open(
        backend: Backend,
        key: &'static str,
        start: fn(u64, Day) -> Game,
        archive: Archive,
    ) -> Self {
        let dailies = Self {
            slots: StoredValue::new(Vec::new()),
            key,
            start,
            backend,
            archive,
        };
        dailies.slots();
        dailies
    }

    pub(super) fn slots(self) -> Vec<Slot> {
        let mut slots = self.slots.get_value();
        let is_used = |slot: &Slot| slot.peek().is_some() || !slot.game.is_missing();
        while slots.last().is_none_or(is_used) {
            let key = match slots.len() {
                0 => self.key.to_owned(),
                used => format!("{}/{}", self.key, used + 1),
            };
            let open = || Slot::open(self.backend, &key, self.archive);
            slots.push(self.backend.open_for_good(open));
            self.slots.set_value(slots.clone());
        }
        slots
    }

    /// The slot that holds a day's fleet, played or not.
    pub fn find(self, day: Day) -> Option<Slot> {
        (self.slots().into_iter()).find(|slot| slot.with(day_of) == Some(Some(day)))
    }

    /// The same, with a new attempt if there is none.
    pub fn find_or_start(self, day: Day) -> Slot {
        for slot in self.slots() {
            slot.game.catch_up();
        }
        self.find(day).unwrap_or_else(|| {
            let mut slots = self.slots().into_iter();
            let free = slots.find(|slot| !slot.has_shots_at_stake());
            let free = free.expect("the last slot is empty");
            self.start_in(free, day);
            free
        })
    }

    pub fn start_in(self, slot: Slot, day: Day) {
        slot.set(Some((self.start)((self.backend.new_id)(), day)));
    }

    /// The days whose fleet has been fired at, and has no result in the history.
    pub fn unfinished(self) -> Vec<Day> {
        let ledger = self.archive.ledger();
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
