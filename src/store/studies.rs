//! A cache of what the coach has made of the player's shots in each finished game.

use ai::Mistake;
use engine::{
    Theme,
    save::{self, Data, Document, ReadError},
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::backend::Backend;

const STUDIES: &str = "study/";
/// Where studies were cached before they had an envelope. Those games are studied again.
const UNVERSIONED_FOLDERS: [&str; 2] = ["skill/", "slips/"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub skill: u8,
    /// The dearest first.
    pub slips: Vec<StudiedSlip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudiedSlip {
    /// Its place among the player's shots.
    pub place: usize,
    pub mistake: Mistake,
    pub theme: Theme,
    /// Whether its position can be set as an exercise.
    pub is_exercise: bool,
}

#[derive(Serialize, Deserialize)]
struct Cached {
    /// The version of the coach's strategy.
    strategy: u16,
    study: Study,
    #[serde(skip)]
    is_outdated: bool,
}

impl Document for Cached {
    /// Raise it too when the same shots would get other slips: an older study is not used.
    const VERSION: u32 = 2;

    fn read(data: Data) -> Result<Self, ReadError> {
        let cached: Self = data.parse()?;
        Ok(Self {
            is_outdated: data.version < Self::VERSION,
            ..cached
        })
    }
}

#[derive(Clone, Copy)]
pub struct StudyCache {
    unsaved: StoredValue<Vec<(u64, Cached)>>,
    backend: Backend,
}

impl StudyCache {
    pub(super) fn open(backend: Backend) -> Self {
        let unsaved = StoredValue::default();
        Self { unsaved, backend }
    }

    /// `None` unless this version of the coach has studied the game.
    pub fn get(self, game: u64) -> Option<Study> {
        let text = self.backend.storage.get(&format!("{STUDIES}{game}"))?;
        let cached: Cached = save::read(&text).ok()?;
        (cached.strategy == ai::STRATEGY && !cached.is_outdated).then_some(cached.study)
    }

    pub fn put(self, game: u64, study: Study) {
        let cached = Cached {
            strategy: ai::STRATEGY,
            study,
            is_outdated: false,
        };
        self.unsaved.write_value().push((game, cached));
        self.backend.edited.notify();
    }

    /// One that finds no room is dropped, and its game is studied again next time.
    pub(super) fn save(self) {
        for (game, cached) in self.unsaved.write_value().drain(..) {
            self.delete(game);
            let key = format!("{STUDIES}{game}");
            _ = self.backend.storage.set(&key, &save::write(&cached));
        }
    }

    pub(super) fn delete(self, game: u64) {
        for folder in UNVERSIONED_FOLDERS.into_iter().chain([STUDIES]) {
            self.backend.storage.remove(&format!("{folder}{game}"));
        }
    }
}
