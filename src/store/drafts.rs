//! A half-placed fleet with its undo, and an aim: saved as they are made, beside their game.

use engine::{Draft, Drafts};
use leptos::prelude::*;

use super::stored::Stored;

impl Stored<Drafts> {
    /// Untracked: a screen takes its draft as it opens.
    pub fn of(self, id: u64) -> Option<Draft> {
        self.read_untracked().0.get(&id).cloned()
    }

    pub fn keep(self, id: u64, draft: Option<Draft>) {
        if self.of(id) != draft {
            self.edit(|Drafts(all)| match draft {
                Some(draft) => _ = all.insert(id, draft),
                None => _ = all.remove(&id),
            });
        }
    }
}
