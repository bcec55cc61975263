//! Finished games. Each has a key of its own, so that tabs never write over each other's, and so
//! that none is read until it is wanted.

use std::collections::BTreeMap;

use engine::{Game, Layout, Ledger, Outline, Record, Side, save};
use leptos::prelude::*;

use super::{backend::Backend, key::Key, notices::Notice, stored::Stored};
use crate::platform::storage::CantSave;

const GAMES: &str = "game/";

#[derive(Clone, Copy)]
pub struct Archive {
    pub(super) ledger: Stored<Ledger>,
    /// Games that are yet to be written, in order. Also notified when the stored ones change.
    pub(super) unsaved: RwSignal<Vec<Game>>,
    /// Games that have been counted, and are yet to be written again.
    revised: StoredValue<BTreeMap<u64, Game>>,
    pub(super) backend: Backend,
}

fn key(id: u64) -> String {
    format!("{GAMES}{id}")
}

impl Archive {
    pub(super) fn open(backend: Backend) -> Self {
        let unsaved = RwSignal::default();
        backend
            .storage
            .watch(GAMES, Box::new(move || unsaved.notify()));
        let archive = Self {
            ledger: Stored::open(backend, "ledger"),
            unsaved,
            revised: StoredValue::default(),
            backend,
        };
        if archive.ledger.is_missing() {
            archive.recount();
        }
        archive
    }

    pub(super) fn add(self, game: &Game) {
        let was_stored = self.has_key(game.id());
        if self.game(game.id()).is_some() {
            return;
        }
        if was_stored {
            // That copy was damaged, but had been counted.
            self.revised.write_value().insert(game.id(), game.clone());
        } else {
            self.unsaved.write().push(game.clone());
        }
        self.ask_to_save();
    }

    fn ask_to_save(self) {
        self.backend.edited.notify();
        // If this fails, even one who has dismissed that notice must hear of it.
        self.backend.notices.withdraw(Notice::CantSave);
    }

    /// Each game is counted, and then stored, before the next. So a stored game has been counted,
    /// and of the others only the ledger's latest can have been.
    pub(super) fn save(self) -> Result<(), CantSave> {
        self.ledger.save()?;
        for game in self.unsaved.get_untracked() {
            if self.stored_game(game.id()).is_none() {
                self.ledger.edit_if_saved(|ledger| ledger.count(&game))?;
                self.store(&game)?;
            }
            self.unsaved.write().remove(0);
        }
        Ok(())
    }

    pub(super) fn save_revised(self) -> Result<(), CantSave> {
        for (id, game) in self.revised.get_value() {
            self.store(&game)?;
            self.revised.write_value().remove(&id);
        }
        Ok(())
    }

    pub(super) fn store(self, game: &Game) -> Result<(), CantSave> {
        self.backend
            .storage
            .set(&key(game.id()), &save::write(game))
    }

    /// Gives a finished challenge the friend's name and result, unless it has a result already.
    pub fn add_rival(self, id: u64, name: &str, result: &Record) {
        self.edit(id, |game| {
            if game.rival().is_none() && game.add_rival(result).is_ok() && !name.is_empty() {
                game.rename(Side::P2, name);
            }
        });
    }

    /// Changes what a finished game has besides its record.
    pub fn edit(self, id: u64, change: impl FnOnce(&mut Game)) {
        let Some(before) = self.game(id) else {
            return;
        };
        let mut game = before.clone();
        change(&mut game);
        if game != before {
            self.revised.write_value().insert(id, game);
            self.unsaved.notify();
            self.ask_to_save();
        }
    }

    pub(super) fn has_key(self, id: u64) -> bool {
        self.backend.storage.get(&key(id)).is_some()
    }

    pub(super) fn delete(self, id: u64) {
        self.revised.write_value().remove(&id);
        self.backend.storage.remove(&key(id));
    }

    /// The totals, records and daily results, with the games that are yet to be written. Tracked.
    pub fn ledger(self) -> Ledger {
        let mut ledger = self.ledger.get();
        for game in self.unsaved.read().iter() {
            ledger.count(game);
        }
        ledger
    }

    /// Makes up for what the ledger lacks of the stored games, and says whether there was any.
    pub fn recount(self) -> bool {
        let games: Vec<_> = (untrack(|| self.ids()).into_iter())
            .filter_map(|id| self.stored_game(id))
            .collect();
        self.ledger.catch_up();
        let mut ledger = self.ledger.get_untracked();
        ledger.recount(&games);
        let was_behind = ledger != *self.ledger.read_untracked();
        if was_behind {
            self.ledger.edit(|old| *old = ledger);
        }
        was_behind
    }

    /// The games' ids, the latest first. Tracked.
    pub fn ids(self) -> Vec<u64> {
        let mut ids: Vec<u64> = self
            .backend
            .storage
            .names_in(GAMES)
            .iter()
            .filter_map(|id| id.parse().ok())
            .collect();
        ids.extend(self.unsaved.read().iter().map(Game::id));
        ids.sort_unstable();
        ids.dedup();
        ids.reverse();
        ids
    }

    pub fn game(self, id: u64) -> Option<Game> {
        let (revised, unsaved) = (self.revised.read_value(), self.unsaved.read_untracked());
        let waiting = (revised.get(&id)).or_else(|| unsaved.iter().find(|game| game.id() == id));
        waiting.cloned().or_else(|| self.stored_game(id))
    }

    fn stored_game(self, id: u64) -> Option<Game> {
        Key::new(self.backend, &key(id))
            .read_if_changed::<Option<Game>>()?
            .filter(Game::is_finished)
    }

    pub(super) fn is_challenge(self, id: u64) -> bool {
        self.game(id).is_some_and(|game| game.is_challenge())
    }

    /// The id of the first game that sank a friend's fleet.
    pub fn challenge_result(self, layout: &Layout) -> Option<u64> {
        // Replaying every game would keep the player waiting.
        let may_be_it = |&id: &u64| match self.backend.storage.get(&key(id)) {
            Some(text) => save::read(&text).is_ok_and(|game: Outline| game.hides(layout)),
            None => true,
        };
        (untrack(|| self.ids()).into_iter().rev())
            .filter(may_be_it)
            .find(|&id| self.game(id).is_some_and(|game| game.has_target(layout)))
    }
}
