use engine::Game;
use leptos::prelude::*;

use super::slot::{Slot, Surroundings};

/// As many slots as are needed, under one key and its numbered followers.
#[derive(Clone, Copy)]
pub struct Shelf {
    /// The last one has never been used, so that another tab's use of it is noticed.
    slots: StoredValue<Vec<Slot>>,
    key: &'static str,
    around: Surroundings,
}

impl Shelf {
    pub(super) fn open(around: Surroundings, key: &'static str) -> Self {
        let slots = StoredValue::default();
        let shelf = Self { slots, key, around };
        shelf.slots();
        shelf
    }

    pub fn slots(self) -> Vec<Slot> {
        let mut slots = self.slots.get_value();
        let is_used = |slot: &Slot| slot.peek().is_some() || !slot.game.is_missing();
        while slots.last().is_none_or(is_used) {
            let key = match slots.len() {
                0 => self.key.to_owned(),
                used => format!("{}/{}", self.key, used + 1),
            };
            let open = || Slot::open(self.around, &key);
            slots.push(self.around.backend.open_for_good(open));
            self.slots.set_value(slots.clone());
        }
        slots
    }

    /// Tracked.
    pub fn find(self, is_it: impl Fn(&Game) -> bool) -> Option<Slot> {
        (self.slots().into_iter()).find(|slot| slot.with(&is_it) == Some(true))
    }

    /// The same with what other tabs have saved. If there is none, the new game takes the first
    /// slot that need not be kept.
    pub fn find_or_put(
        self,
        is_it: impl Fn(&Game) -> bool,
        must_keep: fn(Slot) -> bool,
        new: impl FnOnce() -> Game,
    ) -> Slot {
        for slot in self.slots() {
            slot.game.catch_up();
        }
        self.find(is_it).unwrap_or_else(|| {
            let free = self.slots().into_iter().find(|&slot| !must_keep(slot));
            let free = free.expect("the last slot is empty");
            free.set(Some(new()));
            free
        })
    }
}
