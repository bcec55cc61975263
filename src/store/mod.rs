//! The signals that are saved: the matches, the settings and the history.

mod archive;
mod backend;
mod key;
mod notices;
mod settings;
mod slot;
mod stored;
#[cfg(test)]
mod tests;

use engine::{ChallengeDraft, save::Document};
use leptos::prelude::*;

use self::backend::Backend;
pub use self::{
    archive::{Archive, ImportError},
    notices::{Notice, Notices},
    settings::{Pace, Settings, Theme},
    slot::{Refused, Slot},
    stored::Stored,
};
use crate::{platform::storage::Storage, routes::PLAYABLE_VERSION};

#[derive(Clone, Copy)]
pub struct Store {
    pub settings: Stored<Settings>,
    pub archive: Archive,
    pub notices: Notices,
    /// The match against the computer or a friend. Other kinds never displace it.
    pub main: Slot,
    pub daily: Slot,
    pub received_challenge: Slot,
    pub challenge_draft: Stored<Option<ChallengeDraft>>,
}

impl Store {
    /// Opens all that is stored. `new_id` tells apart the values that are set aside.
    pub fn open(storage: &'static dyn Storage, new_id: fn() -> u64) -> Self {
        let notices = Notices::default();
        let backend = Backend {
            storage,
            notices,
            new_id,
        };
        let archive = Archive::open(backend);
        let slot = |key| Slot::open(backend, key, archive);
        Self {
            archive,
            notices,
            main: slot("match"),
            daily: slot("daily"),
            received_challenge: slot("hunt"),
            challenge_draft: Stored::open(backend, "challenge", ChallengeDraft::NEWEST),
            settings: Stored::open(backend, "settings", PLAYABLE_VERSION),
        }
    }

    pub fn is_between_matches(self) -> bool {
        !(self.main.is_in_progress()
            || self.daily.has_shots_at_stake()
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
