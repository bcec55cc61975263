use engine::{Action, Drafts, Game, Refusal, Side};
use leptos::prelude::*;

use super::{
    archive::Archive,
    backend::Backend,
    notices::{Notice, Notices},
    stored::Stored,
};

/// What every place of a match needs.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub backend: Backend,
    pub archive: Archive,
    pub drafts: Stored<Drafts>,
}

/// The place of one match on this device.
#[derive(Clone, Copy)]
pub struct Slot {
    pub(super) game: Stored<Option<Game>>,
    is_just_started: StoredValue<bool>,
    archive: Archive,
    drafts: Stored<Drafts>,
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
    /// Also completes the finishing of a match, if an earlier visit could not write all of it.
    pub(super) fn open(around: Surroundings, key: &str) -> Self {
        let Surroundings {
            backend,
            archive,
            drafts,
        } = around;
        let slot = Self {
            game: Stored::open(backend, key),
            is_just_started: StoredValue::new(false),
            archive,
            drafts,
            notices: backend.notices,
        };
        let game = slot.peek().filter(|game| !game.is_finished());
        if let Some(finished) = game.and_then(|game| archive.game(game.id())) {
            slot.game.edit(|game| *game = Some(finished));
        }
        slot.archive_if_finished();
        slot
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

    /// The id of its game, once that is over.
    pub fn finished_id(self) -> Option<u64> {
        self.with(|game| game.is_finished().then(|| game.id()))?
    }

    /// Puts a game in the slot, or clears it. If another tab has just changed it, the player is
    /// told that instead.
    pub fn set(self, game: Option<Game>) {
        self.notices.forget_refusals();
        if self.game.catch_up() {
            self.notices.raise(Notice::ChangedElsewhere);
        } else {
            // Another tab may have finished it, and found no room for it in the history.
            self.archive_if_finished();
            if let Some(old) = self.peek() {
                self.drafts.keep(old.id(), None);
            }
            self.game.edit(|old| *old = game);
            self.is_just_started.set_value(true);
        }
    }

    /// Every move goes through this.
    pub fn act(self, action: Action) -> Result<(), Refused> {
        if self.game.catch_up() {
            return Err(Refused::Outdated);
        }
        let mut game = self.peek().ok_or(Refused::ByRules(Refusal::WrongPhase))?;
        game.apply(action).map_err(Refused::ByRules)?;
        self.game.edit(|old| *old = Some(game));
        self.archive_if_finished();
        Ok(())
    }

    /// True once for each game that this tab has put here.
    pub fn take_just_started(self) -> bool {
        std::mem::take(&mut self.is_just_started.write_value())
    }

    /// Gives one of two friends a name.
    pub fn rename(self, side: Side, name: &str) {
        self.game.edit(|game| {
            if let Some(game) = game.as_mut().filter(|game| game.seats().is_shared()) {
                game.rename(side, name);
            }
        });
    }

    /// Brings the cover down, if the match has one.
    pub fn cover(self) {
        if let Some(mut game) = self.peek().filter(|game| game.seats().is_shared()) {
            game.cover();
            self.game.set_unsaved(Some(game));
        }
    }

    fn archive_if_finished(self) {
        if let Some(game) = &*self.game.read_untracked()
            && game.is_finished()
        {
            self.archive.add(game);
        }
    }
}

impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        self.game.is(other.game)
    }
}
