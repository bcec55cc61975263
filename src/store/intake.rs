//! Finished games from elsewhere: a file, or the server's copy.

use std::collections::BTreeSet;

use engine::{Game, Ledger};
use leptos::prelude::*;

use super::{archive::Archive, root::Store};

/// Written and removed at once: no browser says how much room it has left.
const PROBE: &str = "probe";
/// A probe asks for the spare room and such a part of it more, which the next games may then take.
const PROBES_IN_SPARE: usize = 5;

/// It is given games one by one, the latest first, and stores those that fit. Wherever it stops,
/// the browser has room to spare.
pub struct Intake {
    archive: Archive,
    ledger: Ledger,
    spare_bytes: usize,
    /// What the last probe has found beyond that, and no game has taken.
    free_bytes: usize,
    added: usize,
    left_out: BTreeSet<u64>,
}

pub struct Stowed {
    pub added: usize,
    pub left_out: usize,
}

impl Store {
    /// The games' totals must be here already.
    pub fn intake(self, spare_bytes: usize) -> Intake {
        Intake {
            archive: self.archive,
            ledger: untrack(|| self.archive.ledger()),
            spare_bytes,
            free_bytes: 0,
            added: 0,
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
        } else if self.left_out.is_empty()
            && self.claim(save.len())
            && archive.store_text(id, save).is_ok()
        {
            self.added += 1;
        } else {
            self.left_out.insert(id);
        }
    }

    fn claim(&mut self, bytes: usize) -> bool {
        if bytes > self.free_bytes {
            let wanted = bytes.max(self.spare_bytes / PROBES_IN_SPARE);
            let storage = self.archive.backend.storage;
            if storage
                .set(PROBE, &" ".repeat(self.spare_bytes + wanted))
                .is_err()
            {
                return false;
            }
            storage.remove(PROBE);
            self.free_bytes = wanted;
        }
        self.free_bytes -= bytes;
        true
    }

    pub fn finish(self) -> Stowed {
        self.archive.unsaved.notify();
        Stowed {
            added: self.added,
            left_out: self.left_out.len(),
        }
    }
}
