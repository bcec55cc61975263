//! Finished games. Each has a key of its own, so that tabs never write over each other's, and so
//! that none is read until it is wanted.

use engine::{
    Game, History, Ledger,
    save::{self, ReadError},
};
use leptos::prelude::*;

use super::{
    backend::Backend,
    key::{Key, set_aside_texts},
    notices::Notice,
    stored::Stored,
};
use crate::{platform::storage::CantSave, routes::PLAYABLE_VERSION};

const GAMES: &str = "game/";
const SKILLS: &str = "skill/";

#[derive(Clone, Copy)]
pub struct Archive {
    pub ledger: Stored<Ledger>,
    /// Games that storage refused, kept for this visit. Also notified when the stored ones change.
    unsaved: RwSignal<Vec<Game>>,
    backend: Backend,
}

#[derive(Debug, PartialEq)]
pub enum ImportError {
    Unreadable(ReadError),
    NoRoom,
}

fn key(folder: &str, id: u64) -> String {
    format!("{folder}{id}")
}

impl Archive {
    pub(super) fn open(backend: Backend) -> Self {
        let unsaved = RwSignal::default();
        backend
            .storage
            .watch(GAMES, Box::new(move || unsaved.notify()));
        Self {
            ledger: Stored::open(backend, "ledger", PLAYABLE_VERSION),
            unsaved,
            backend,
        }
    }

    pub(super) fn add(self, game: &Game) {
        if self.game(game.id()).is_some() {
            return;
        }
        self.ledger.edit(|ledger| ledger.count(game));
        if self.store(game).is_err() {
            self.backend.notices.raise(Notice::CantSave);
            self.unsaved.write().push(game.clone());
        }
        self.prune();
    }

    fn store(self, game: &Game) -> Result<(), CantSave> {
        self.backend
            .storage
            .set(&key(GAMES, game.id()), &save::write(game))
    }

    fn forget(self, id: u64) {
        self.backend.storage.remove(&key(GAMES, id));
        self.backend.storage.remove(&key(SKILLS, id));
    }

    fn prune(self) {
        self.ids()
            .into_iter()
            .skip(History::CAPACITY)
            .for_each(|id| self.forget(id));
        self.unsaved.notify();
    }

    /// The games' ids, the latest first.
    pub fn ids(self) -> Vec<u64> {
        let mut ids: Vec<u64> = self
            .backend
            .storage
            .names_in(GAMES)
            .iter()
            .filter_map(|id| id.parse().ok())
            .collect();
        ids.extend(self.unsaved.read().iter().map(Game::id));
        latest_first(ids)
    }

    pub fn game(self, id: u64) -> Option<Game> {
        let unsaved = self
            .unsaved
            .read_untracked()
            .iter()
            .find(|game| game.id() == id)
            .cloned();
        let stored = || {
            Key::new(self.backend, &key(GAMES, id), PLAYABLE_VERSION)
                .read_if_changed::<Option<Game>>()?
        };
        unsaved.or_else(stored).filter(Game::is_finished)
    }

    /// The player's skill in a game, if this version of the coach has scored it before.
    pub fn cached_skill(self, id: u64) -> Option<u8> {
        let text = self.backend.storage.get(&key(SKILLS, id))?;
        let (strategy, skill) = text.split_once(' ')?;
        (strategy.parse() == Ok(ai::STRATEGY)).then(|| skill.parse().ok())?
    }

    pub fn cache_skill(self, id: u64, skill: u8) {
        // Without room for the cache, the game is scored again next time.
        _ = self
            .backend
            .storage
            .set(&key(SKILLS, id), &format!("{} {skill}", ai::STRATEGY));
    }

    /// Every save that could not be read, as one text.
    pub fn set_aside(self) -> String {
        set_aside_texts(self.backend.storage)
    }

    pub fn export(self) -> String {
        let games = self
            .ids()
            .into_iter()
            .filter_map(|id| self.game(id))
            .collect();
        save::write(&History {
            ledger: self.ledger.get_untracked(),
            games,
        })
    }

    /// Merges an exported file, all or nothing, and returns how many games it added.
    pub fn import(self, text: &str) -> Result<usize, ImportError> {
        let History { ledger, games } =
            save::read_up_to(PLAYABLE_VERSION, text).map_err(ImportError::Unreadable)?;
        // Reading sets a damaged game aside, which makes way for the file's sound copy.
        games.iter().for_each(|game| _ = self.game(game.id()));
        let known = self.ids();
        let mut wanted = latest_first(
            games
                .iter()
                .map(Game::id)
                .chain(known.iter().copied())
                .collect(),
        );
        wanted.truncate(History::CAPACITY);
        wanted.retain(|id| !known.contains(id));

        let mut new_games = games.iter().filter(|game| wanted.contains(&game.id()));
        let merged = new_games
            .try_for_each(|game| self.store(game))
            .and_then(|()| self.ledger.edit_if_saved(|ours| ours.merge(&ledger)));
        if merged.is_err() {
            wanted.into_iter().for_each(|id| self.forget(id));
            return Err(ImportError::NoRoom);
        }
        self.prune();
        Ok(wanted.len())
    }
}

fn latest_first(ids: Vec<u64>) -> Vec<u64> {
    // A heap sorts in a tenth of the wasm that the slice's own sort takes.
    let mut ids = std::collections::BinaryHeap::from(ids).into_sorted_vec();
    ids.dedup();
    ids.reverse();
    ids
}
