//! Finished games. Each has a key of its own, so that tabs never write over each other's, and so
//! that none is read until it is wanted.

use engine::{
    Game, History, Ledger,
    save::{self, ReadError},
};
use leptos::prelude::*;

use super::{Notice, NoticeBoard, Stored, shelf::Shelf};
use crate::platform::storage::{self, CantSave};

const GAMES: &str = "game/";
const SKILLS: &str = "skill/";

#[derive(Clone, Copy)]
pub struct Archive {
    pub ledger: Stored<Ledger>,
    /// Games that storage refused, kept for this visit. Also notified when the stored ones change.
    unsaved: RwSignal<Vec<Game>>,
    notices: NoticeBoard,
}

pub enum ImportError {
    Unreadable(ReadError),
    NoRoom,
}

fn key(folder: &str, id: u64) -> String {
    format!("{folder}{id}")
}

fn store(game: &Game) -> Result<(), CantSave> {
    storage::set(&key(GAMES, game.id()), &save::write(game))
}

fn forget(id: u64) {
    storage::remove(&key(GAMES, id));
    storage::remove(&key(SKILLS, id));
}

impl Archive {
    pub(super) fn open(notices: NoticeBoard) -> Self {
        let unsaved = RwSignal::default();
        storage::watch(GAMES, move || unsaved.notify());
        Self {
            ledger: Stored::open("ledger", notices),
            unsaved,
            notices,
        }
    }

    pub(super) fn add(self, game: &Game) {
        if self.game(game.id()).is_some() {
            return;
        }
        self.ledger.edit(|ledger| ledger.count(game));
        if store(game).is_err() {
            self.notices.raise(Notice::CantSave);
            self.unsaved.write().push(game.clone());
        }
        self.prune();
    }

    fn prune(self) {
        self.ids()
            .into_iter()
            .skip(History::CAPACITY)
            .for_each(forget);
        self.unsaved.notify();
    }

    /// The games' ids, the latest first.
    pub fn ids(self) -> Vec<u64> {
        let mut ids: Vec<u64> = storage::names_in(GAMES)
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
        let stored =
            || Shelf::new(&key(GAMES, id), self.notices).read_if_changed::<Option<Game>>()?;
        unsaved
            .or_else(stored)
            .filter(|game| game.record().is_some())
    }

    /// The player's skill in a game, if this version of the coach has scored it before.
    pub fn cached_skill(self, id: u64) -> Option<u8> {
        let text = storage::get(&key(SKILLS, id))?;
        let (strategy, skill) = text.split_once(' ')?;
        (strategy.parse() == Ok(ai::STRATEGY)).then(|| skill.parse().ok())?
    }

    pub fn cache_skill(self, id: u64, skill: u8) {
        _ = storage::set(&key(SKILLS, id), &format!("{} {skill}", ai::STRATEGY));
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
        let History { ledger, games } = save::read(text).map_err(ImportError::Unreadable)?;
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
            .try_for_each(store)
            .and_then(|()| self.ledger.edit_if_saved(|ours| ours.merge(&ledger)));
        if merged.is_err() {
            wanted.into_iter().for_each(forget);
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
