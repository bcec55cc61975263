//! Finished games from elsewhere: a file, or the server's copy.

use std::collections::BTreeSet;

use engine::{Game, Ledger};
use leptos::prelude::*;

use super::{archive::Archive, root::Store};

/// It is given games one by one, the latest first, and stores those that fit.
pub struct Intake {
    archive: Archive,
    ledger: Ledger,
    /// With the length of each one's save.
    added: Vec<(u64, usize)>,
    left_out: BTreeSet<u64>,
}

impl Store {
    /// Their totals must be here already.
    pub fn intake(self) -> Intake {
        Intake {
            archive: self.archive,
            ledger: untrack(|| self.archive.ledger()),
            added: Vec::new(),
            left_out: BTreeSet::new(),
        }
    }
}

impl Intake {
    /// `save` is the text to store for it.
    pub fn take(&mut self, game: &Game, save: &str) {
        let (archive, id) = (self.archive, game.id());
        if self.ledger.has_annulled(game) {
            return;
        }
        // Reading sets a damaged game aside, which makes way for this sound copy.
        if archive.game(id).is_some() || archive.has_key(id) {
            // A duel's score, or a friend's fleet, may have come to the other device alone.
            if game.is_finished() {
                archive.add(game);
                archive.edit(id, |ours| ours.merge_scores(game));
            }
        } else if self.left_out.is_empty() && archive.store_text(id, save).is_ok() {
            self.added.push((id, save.len()));
        } else {
            self.left_out.insert(id);
        }
    }

    /// If the browser is full, gives so many bytes back. Returns how many games were added, and how
    /// many had no room.
    pub fn finish(mut self, spare_bytes: usize) -> (usize, usize) {
        let mut freed = 0;
        while !self.left_out.is_empty()
            && freed < spare_bytes
            && let Some((id, bytes)) = self.added.pop()
        {
            self.archive.delete(id);
            self.left_out.insert(id);
            freed += bytes;
        }
        self.archive.unsaved.notify();
        (self.added.len(), self.left_out.len())
    }
}
