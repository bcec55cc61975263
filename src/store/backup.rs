//! The archive as a file, out and in.

use engine::{
    History,
    save::{self, ReadError},
};
use leptos::prelude::*;

use super::{archive::Archive, key::set_aside_texts};
use crate::routes::PLAYABLE_VERSION;

#[derive(Debug, PartialEq)]
pub enum ImportError {
    Unreadable(ReadError),
    NoRoom,
}

impl Archive {
    /// Every save that could not be read, as one text.
    pub fn set_aside(self) -> String {
        set_aside_texts(self.backend.storage)
    }

    pub fn export(self) -> String {
        let games = self.ids().into_iter().filter_map(|id| self.game(id));
        save::write(&History {
            ledger: self.ledger(),
            games: games.collect(),
        })
    }

    /// Merges an exported file, all or nothing, and returns how many games it added.
    pub fn import(self, text: &str) -> Result<usize, ImportError> {
        let History { ledger, games } =
            save::read_up_to(PLAYABLE_VERSION, text).map_err(ImportError::Unreadable)?;
        // The file may have counted a game that is still waiting to be counted here.
        self.save().or(Err(ImportError::NoRoom))?;

        let mut added = Vec::new();
        let stored = games.iter().try_for_each(|game| {
            // Reading sets a damaged game aside, which makes way for the file's sound copy.
            if self.game(game.id()).is_none() && !self.has_key(game.id()) {
                self.store(game)?;
                added.push(game.id());
            }
            Ok(())
        });
        let merged = stored.and_then(|()| self.ledger.edit_if_saved(|ours| ours.merge(&ledger)));
        if merged.is_err() {
            added.into_iter().for_each(|id| self.delete(id));
            return Err(ImportError::NoRoom);
        }
        self.recount();
        self.unsaved.notify();
        Ok(added.len())
    }
}
