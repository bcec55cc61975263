//! The strangers whom this browser has lately left. Only online play reads it.

use leptos::prelude::*;
use online::queue::WalkOuts;

use super::{backend::Backend, stored::Stored};

#[derive(Clone, Copy)]
pub struct SavedWalkOuts(Stored<WalkOuts>);

impl SavedWalkOuts {
    pub(super) fn open(backend: Backend) -> Self {
        Self(Stored::open(backend, "walk-outs"))
    }

    /// Tracked.
    pub fn wait_ends(self, now: u64) -> Option<u64> {
        self.0.read().wait_ends(now)
    }

    /// It is written at once, since a tab may be closed at once. With no room it is let go.
    pub fn edit(self, change: impl FnOnce(&mut WalkOuts)) {
        _ = self.0.edit_at_once(change);
    }
}
