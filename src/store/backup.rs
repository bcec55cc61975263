//! The history as a file, out and in.

use engine::{
    History, Side,
    save::{self, ReadError},
};
use leptos::prelude::*;

use super::{archive::Archive, key::set_aside_texts, root::Store};

#[derive(Debug, PartialEq)]
pub enum ImportError {
    Unreadable(ReadError),
    NoRoom,
}

/// How much of a file was new.
#[derive(Debug, PartialEq)]
pub struct Imported {
    pub games: usize,
    pub answers: usize,
}

impl Archive {
    /// Every save that could not be read, as one text.
    pub fn set_aside(self) -> String {
        set_aside_texts(self.backend.storage)
    }
}

impl Store {
    pub fn export(self) -> String {
        let archive = self.archive;
        let games = archive.ids().into_iter().filter_map(|id| archive.game(id));
        save::write(&History {
            ledger: archive.ledger(),
            games: games.collect(),
            training: self.training.get_untracked(),
        })
    }

    /// Merges an exported file, all or nothing.
    pub fn import(self, text: &str) -> Result<Imported, ImportError> {
        let History {
            ledger,
            games,
            training,
        } = save::read(text).map_err(ImportError::Unreadable)?;
        let (archive, own_training) = (self.archive, self.training);
        // The file may have counted a game that is still waiting to be counted here.
        archive.save().or(Err(ImportError::NoRoom))?;

        own_training.catch_up();
        let before = own_training.get_untracked();
        let mut merged_training = before.clone();
        let answers = merged_training.merge(&training);
        let put_training = |training| match answers {
            0 => Ok(()),
            _ => own_training.edit_if_saved(|ours| *ours = training),
        };
        put_training(merged_training).or(Err(ImportError::NoRoom))?;

        let mut added = Vec::new();
        let stored = games.iter().try_for_each(|game| {
            // Reading sets a damaged game aside, which makes way for the file's sound copy.
            if archive.game(game.id()).is_none() && !archive.has_key(game.id()) {
                archive.store(game)?;
                added.push(game.id());
            }
            Ok(())
        });
        let merged = stored.and_then(|()| archive.ledger.edit_if_saved(|ours| ours.merge(&ledger)));
        if merged.is_err() {
            added.into_iter().for_each(|id| archive.delete(id));
            // It is shorter than what it replaces, so it has room.
            _ = put_training(before);
            return Err(ImportError::NoRoom);
        }
        // A duel's score may have come to the other device alone.
        for game in &games {
            if let Some(result) = game.rival() {
                archive.add_rival(game.id(), &game.names()[Side::P2], &result);
            }
        }
        archive.recount();
        archive.unsaved.notify();
        Ok(Imported {
            games: added.len(),
            answers,
        })
    }
}
