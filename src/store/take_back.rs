//! After a rollback, the earlier release sets aside what it can't read. This one takes it back.

use engine::{Game, Ledger, Seat, save, save::Document};

use super::{Store, key::SET_ASIDE};
use crate::platform::storage::CantSave;

impl Store {
    pub fn has_set_aside(self) -> bool {
        !self.backend.storage.names_in(SET_ASIDE).is_empty()
    }

    /// A copy is removed only once its value is written, so whatever stays is tried at the next
    /// visit. Doing any of it twice is harmless.
    pub fn take_back(self) {
        let storage = self.backend.storage;
        for name in storage.names_in(SET_ASIDE) {
            let key = [SET_ASIDE, &name].concat();
            let text = storage.get(&key).unwrap_or_default();
            let is_taken = match name.split('/').next() {
                Some("ledger") => read(&text).map(|ledger| self.take_ledger(&ledger)),
                Some("match" | "hunt") => self.take_game(&text),
                _ => None,
            };
            if is_taken == Some(Ok(())) {
                storage.remove(&key);
            }
        }
    }

    /// The earlier release has counted its own games in new rows, so the totals add up.
    fn take_ledger(self, ledger: &Ledger) -> Result<(), CantSave> {
        self.archive.ledger.edit_if_saved(|ours| ours.merge(ledger))
    }

    /// An unfinished match waits for as long as another is in progress in its slot.
    fn take_game(self, text: &str) -> Option<Result<(), CantSave>> {
        let game: Game = read::<Option<Game>>(text)??;
        if self.archive.game(game.id()).is_some() {
            return Some(Ok(()));
        }
        if game.is_finished() {
            // It may have been counted, which a recount allows for.
            return Some(
                self.archive
                    .store(&game)
                    .map(|()| _ = self.archive.recount()),
            );
        }
        let slot = match game.seats() {
            seats if seats.is_solo() => self.received_challenge,
            // Its room has it.
            seats if seats.opponent() == Seat::Remote => return None,
            seats => self.matches.slot_for(seats.is_shared())?,
        };
        if slot.peek().is_some_and(|held| !held.is_finished()) {
            return None;
        }
        Some(
            (self.save_matches()).and_then(|()| slot.game.edit_if_saved(|held| *held = Some(game))),
        )
    }
}

fn read<T: Document>(text: &str) -> Option<T> {
    save::read(text).ok()
}
