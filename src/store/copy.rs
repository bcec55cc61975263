//! What this browser knows of the server's copy of its progress. Only the copy's own code reads it.

use copy::{Held, Membership};
use engine::{Progress, save};
use leptos::prelude::*;

use super::{backend::Backend, root::Store, stored::Stored};
use crate::platform::storage::CantSave;

const HELD: &str = "held";

#[derive(Clone, Copy)]
pub struct SavedCopy {
    membership: Stored<Membership>,
    backend: Backend,
}

impl Store {
    pub fn open_copy(self) -> SavedCopy {
        SavedCopy {
            membership: Stored::open(self.backend, "copy"),
            backend: self.backend,
        }
    }

    /// It succeeds only once all is written, since the copy is not asked for the same again.
    pub fn take_progress(self, progress: &Progress) -> Result<(), CantSave> {
        self.merge_progress(progress, &[])?;
        self.save()
    }
}

impl SavedCopy {
    /// Tracked.
    pub fn membership(self) -> Membership {
        self.membership.get()
    }

    /// The latest, whichever tab wrote it.
    pub fn peek(self) -> Membership {
        self.membership.catch_up();
        self.membership.get_untracked()
    }

    /// It is written at once, or not made: no key is used before it is saved.
    pub fn edit(self, change: impl FnOnce(&mut Membership)) -> Result<(), CantSave> {
        self.membership.edit_at_once(change)
    }

    /// Whether storage has been erased under this open page. If so, the membership is put back.
    pub fn mend_if_erased(self) -> bool {
        let is_erased = self.peek().standing.is_some() && self.membership.is_missing();
        if is_erased {
            _ = self.membership.edit_if_saved(|_| {});
        }
        is_erased
    }

    pub fn held(self) -> Option<Held> {
        save::read(&self.backend.storage.get(HELD)?).ok()
    }

    /// Without room for a cache nothing is lost: the one before is still true.
    pub fn keep_held(self, held: Option<&Held>) {
        match held {
            Some(held) => _ = self.backend.storage.set(HELD, &save::write(held)),
            None => self.backend.storage.remove(HELD),
        }
    }
}
