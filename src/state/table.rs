use engine::{Action, Game, Refusal};
use leptos::prelude::*;

use super::{Archive, NoticeBoard, Stored};

/// A place for one game. Every move goes through [`Table::act`].
#[derive(Clone, Copy)]
pub struct Table {
    game: Stored<Option<Game>>,
    archive: Archive,
}

impl Table {
    pub(super) fn open(key: &'static str, archive: Archive, notices: NoticeBoard) -> Self {
        Self {
            game: Stored::open(key, notices),
            archive,
        }
    }

    /// Reads the game, if there is one, and tracks it.
    pub fn with<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.game.read().as_ref().map(read)
    }

    /// A part of the game that keeps its last value once the game has moved on: a screen outlives
    /// its phase by a moment.
    pub fn held<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Game) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |before: Option<&T>| {
            self.with(&part)
                .flatten()
                .or_else(|| before.cloned())
                .expect("a screen opens in its own phase")
        })
    }

    /// The game as it stands, untracked.
    pub fn peek(self) -> Option<Game> {
        self.game.get_untracked()
    }

    pub fn is_in_progress(self) -> bool {
        self.with(|game| game.record().is_none()).unwrap_or(false)
    }

    pub fn has_shots_at_stake(self) -> bool {
        self.is_in_progress() && self.with(Game::shots_fired) > Some(0)
    }

    /// Puts a game on the table, or clears it, unless another tab has just changed it.
    pub fn set(self, game: Option<Game>) {
        if !self.game.catch_up() {
            self.game.edit(|old| *old = game);
        }
    }

    pub fn act(self, action: Action) -> Result<(), Refusal> {
        // An action chosen on an outdated board is not what the player meant.
        if self.game.catch_up() {
            return Err(Refusal::WrongPhase);
        }
        let mut game = self.peek().ok_or(Refusal::WrongPhase)?;
        game.apply(action)?;
        if game.record().is_some() {
            self.archive.add(&game);
        }
        self.game.edit(|old| *old = Some(game));
        Ok(())
    }
}
