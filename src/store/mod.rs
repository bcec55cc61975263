//! The signals that are saved: the matches, the settings and the history.

mod archive;
mod backend;
mod backup;
mod dailies;
mod key;
mod notices;
mod settings;
mod slot;
mod stored;
mod take_back;
#[cfg(test)]
mod tests;

use engine::{ChallengeDraft, Day, Game, save::Document};
use leptos::prelude::*;

use self::backend::Backend;
pub use self::{
    archive::Archive,
    backup::ImportError,
    dailies::Dailies,
    notices::{Notice, Notices},
    settings::{Pace, Settings, Theme},
    slot::{Refused, Slot},
    stored::Stored,
};
use crate::{
    platform::{
        storage::{CantSave, Storage},
        task::effect,
    },
    routes::PLAYABLE_VERSION,
};

type Draft = Stored<Option<ChallengeDraft>>;
type SaveDraft = fn(Draft) -> Result<(), CantSave>;

#[derive(Clone, Copy)]
pub struct Store {
    pub settings: Stored<Settings>,
    pub archive: Archive,
    pub notices: Notices,
    /// The match against the computer or a friend. Other kinds never displace it.
    pub main: Slot,
    pub dailies: Dailies,
    pub received_challenge: Slot,
    draft: StoredValue<Option<(Draft, SaveDraft)>>,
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
            main: Slot::open(backend, "match", archive),
            dailies: Dailies::open(backend, archive),
            received_challenge: Slot::open(backend, "hunt", archive),
            draft: StoredValue::new(None),
            settings: Stored::open(backend, "settings", PLAYABLE_VERSION),
            backend,
        };
        untrack(|| store.take_back());
        // The one effect that saves.
        effect(move || {
            backend.edited.track();
            let results = untrack(|| {
                [
                    store.save_matches(),
                    store.settings.save(),
                    (store.draft.get_value()).map_or(Ok(()), |(draft, save)| save(draft)),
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

    /// Opened on demand, which keeps its format out of the first download.
    pub fn challenge_draft(self) -> Draft {
        let open = || {
            let draft = Stored::open(self.backend, "challenge", ChallengeDraft::NEWEST);
            (draft, Draft::save as SaveDraft)
        };
        let mut opened = self.draft.write_value();
        opened
            .get_or_insert_with(|| self.backend.open_for_good(open))
            .0
    }

    /// For when there may be room again.
    pub fn retry_saving(self) {
        if untrack(|| self.notices.has_unsaved()) {
            self.backend.edited.notify();
        }
    }

    fn slots(self) -> Vec<Slot> {
        let mut slots = self.dailies.slots();
        slots.extend([self.main, self.received_challenge]);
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
        !(self.main.is_in_progress()
            || self.dailies.unfinished().contains(&today)
            || self.received_challenge.has_shots_at_stake())
    }
}

pub fn use_store() -> Store {
    expect_context()
}

/// All of the store that a phase may reach.
pub fn use_settings() -> Stored<Settings> {
    use_store().settings
}
