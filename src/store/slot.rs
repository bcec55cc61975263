use engine::{Action, Game, Refusal};
use leptos::prelude::*;

use super::{
    archive::Archive,
    backend::Backend,
    notices::{Notice, Notices},
    stored::Stored,
};
use crate::routes::PLAYABLE_VERSION;

/// The place of one match. Every move goes through [`Slot::act`].
#[derive(Clone, Copy)]
pub struct Slot {
    game: Stored<Option<Game>>,
    archive: Archive,
    notices: Notices,
}

/// Why a slot did not take an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused {
    /// Another tab has moved, so the action is not what the player meant. The slot now holds that
    /// tab's game.
    Outdated,
    ByRules(Refusal),
}

impl Slot {
    pub(super) fn open(backend: Backend, key: &'static str, archive: Archive) -> Self {
        Self {
            game: Stored::open(backend, key, PLAYABLE_VERSION),
            archive,
            notices: backend.notices,
        }
    }

    /// Reads the game, if there is one, and tracks it.
    pub fn with<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.game.read().as_ref().map(read)
    }

    /// The game as it stands, untracked.
    pub fn peek(self) -> Option<Game> {
        self.game.get_untracked()
    }

    pub fn is_in_progress(self) -> bool {
        self.with(Game::is_finished) == Some(false)
    }

    pub fn has_shots_at_stake(self) -> bool {
        self.is_in_progress() && self.with(Game::shots_fired) > Some(0)
    }

    /// Puts a game in the slot, or clears it. If another tab has just changed it, the player is
    /// told that instead.
    pub fn set(self, game: Option<Game>) {
        self.notices.forget_refusals();
        if self.game.catch_up() {
            self.notices.raise(Notice::ChangedElsewhere);
        } else {
            self.game.edit(|old| *old = game);
        }
    }

    pub fn act(self, action: Action) -> Result<(), Refused> {
        if self.game.catch_up() {
            return Err(Refused::Outdated);
        }
        let mut game = self.peek().ok_or(Refused::ByRules(Refusal::WrongPhase))?;
        game.apply(action).map_err(Refused::ByRules)?;
        if game.is_finished() {
            self.archive.add(&game);
        }
        self.game.edit(|old| *old = Some(game));
        Ok(())
    }
}
