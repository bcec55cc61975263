//! The signals that are saved: the matches, the settings and the history.

mod archive;
mod backend;
mod backup;
mod dailies;
mod key;
mod layouts;
mod matches;
mod notices;
mod rooms;
mod settings;
mod slot;
mod stored;
mod studies;
mod take_back;
#[cfg(test)]
mod tests;

use std::any::Any;

use engine::{ChallengeDraft, Day, Game, Training, save::Document};
use leptos::prelude::*;

use self::backend::Backend;
pub use self::{
    archive::Archive,
    backup::{ImportError, Imported},
    dailies::Dailies,
    layouts::use_layouts,
    matches::Matches,
    notices::{Notice, Notices},
    rooms::{Rooms, SavedRoom},
    settings::{Pace, Settings, Theme},
    slot::{Match, Refused, Slot},
    stored::Stored,
    studies::{StudiedSlip, Study},
};
use crate::platform::{
    storage::{CantSave, Storage},
    task::effect,
};

/// A value that was opened on demand.
trait Opened: Any + Send + Sync {
    fn save(&self) -> Result<(), CantSave>;
}

impl<T: Document + Default + Send + Sync> Opened for Stored<T> {
    fn save(&self) -> Result<(), CantSave> {
        Stored::save(*self)
    }
}

#[derive(Clone, Copy)]
pub struct Store {
    pub settings: Stored<Settings>,
    pub archive: Archive,
    pub notices: Notices,
    pub matches: Matches,
    pub dailies: Dailies,
    /// Past days' fleets.
    pub practice: Dailies,
    pub received_challenge: Slot,
    pub rooms: Rooms,
    opened: StoredValue<Vec<Box<dyn Opened>>>,
    backend: Backend,
}

impl Store {
    /// Opens all that is stored. `new_id` names new daily games, and values that are set aside.
    pub fn open(storage: &'static dyn Storage, new_id: fn() -> u64) -> Self {
        let notices = Notices::default();
        let backend = Backend {
            storage,
            notices,
            new_id,
            edited: Trigger::new(),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        let archive = Archive::open(backend);
        let store = Self {
            archive,
            notices,
            matches: Matches::open(backend, archive),
            dailies: Dailies::open(backend, "daily", Game::daily, archive),
            practice: Dailies::open(backend, "practice", Game::practice, archive),
            received_challenge: Slot::open(backend, "hunt", archive),
            rooms: Rooms::open(backend, archive),
            opened: StoredValue::new(Vec::new()),
            settings: Stored::open(backend, "settings"),
            backend,
        };
        // The one effect that saves.
        effect(move || {
            backend.edited.track();
            let results = untrack(|| {
                [
                    store.save_matches(),
                    store.settings.save(),
                    (store.opened.read_value().iter()).try_for_each(|value| value.save()),
                ]
            });
            if results.contains(&Err(CantSave)) {
                notices.raise(Notice::CantSave);
            } else {
                notices.withdraw(Notice::CantSave);
            }
        });
        store
    }

    /// A finished match is written to its slot first, and nothing is written over it until it is
    /// in the history. So wherever this stops, the next try or the next visit can go on.
    fn save_matches(self) -> Result<(), CantSave> {
        let slots = self.slots();
        let mut finished = slots.iter().filter(|slot| slot.finished_id().is_some());
        finished.try_for_each(|slot| slot.game.save())?;
        self.archive.save()?;
        slots.iter().try_for_each(|slot| slot.game.save())
    }

    pub fn challenge_draft(self) -> Stored<Option<ChallengeDraft>> {
        self.on_demand("challenge")
    }

    pub fn training(self) -> Stored<Training> {
        self.on_demand("training")
    }

    /// Opens a key at its first use, which keeps its format out of the first download.
    fn on_demand<T: Document + Default + Send + Sync>(self, key: &str) -> Stored<T> {
        let mut opened = self.opened.write_value();
        let known =
            (opened.iter()).find_map(|value| (&**value as &dyn Any).downcast_ref().copied());
        known.unwrap_or_else(|| {
            let stored = (self.backend).open_for_good(|| Stored::open(self.backend, key));
            opened.push(Box::new(stored));
            stored
        })
    }

    /// Makes something that outlives the page that first needs it.
    pub fn for_good<T>(self, make: impl FnOnce() -> T) -> T {
        self.backend.open_for_good(make)
    }

    /// For when there may be room again.
    pub fn retry_saving(self) {
        if untrack(|| self.notices.has_unsaved()) {
            self.backend.edited.notify();
        }
    }

    fn slots(self) -> Vec<Slot> {
        let mut slots = self.dailies.slots();
        slots.extend(self.practice.slots());
        slots.extend(self.matches.slots);
        slots.push(self.received_challenge);
        slots
    }

    /// From the history, or from the slot of a tab that is still to write it there.
    pub fn finished_game(self, id: u64) -> Option<Game> {
        let holds_it = |slot: &Slot| untrack(|| slot.finished_id()) == Some(id);
        let held = || self.slots().into_iter().find(holds_it)?.peek();
        self.archive.game(id).or_else(held)
    }

    /// The games beyond the latest so many. One that a slot still holds would then be taken for a
    /// new result, and a challenge could be played again, so neither is among them.
    pub fn old_games(self, kept: usize) -> Vec<u64> {
        let held: Vec<_> = (self.slots().into_iter())
            .filter_map(Slot::finished_id)
            .collect();
        let old = self.archive.ids().into_iter().skip(kept);
        old.filter(|&id| !held.contains(&id) && !self.archive.is_challenge(id))
            .collect()
    }

    /// Only ever at the player's word. The totals and records stay.
    pub fn delete_games(self, ids: &[u64]) {
        ids.iter().for_each(|&id| self.archive.delete(id));
        self.archive.unsaved.notify();
        self.retry_saving();
    }

    pub fn is_between_matches(self, today: Day) -> bool {
        !(self.matches.has_any_in_progress()
            || self.dailies.unfinished().contains(&today)
            || self.received_challenge.has_shots_at_stake())
    }
}

pub fn use_store() -> Store {
    expect_context()
}

/// A phase may reach these.
pub fn use_settings() -> Stored<Settings> {
    use_store().settings
}
