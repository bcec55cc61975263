//! The layouts that a player may want again: those that they have saved, and the last match's.
//!
//! Each friend has their own, apart from those of play alone, which no cover hides. So one friend
//! never sees where the other likes to hide.

use engine::{Fleet, Layout, SavedLayouts, Seat, Side, Spacing};
use leptos::prelude::*;

use super::{archive::Archive, backend::Backend, stored::Stored};
use crate::text::Names;

/// So many of the latest games are searched for the last match with a fleet.
const GAMES_SEARCHED: usize = 50;

#[derive(Clone, Copy)]
pub struct Layouts {
    pub saved: Stored<SavedLayouts>,
    archive: Archive,
}

impl Layouts {
    pub(super) fn open(backend: Backend, archive: Archive) -> Self {
        let saved = Stored::open(backend, "layouts");
        Self { saved, archive }
    }

    /// The latest that this owner has played a match with, of those that are legal now.
    pub fn last_played(self, owner: &str, fleet: Fleet, spacing: Spacing) -> Option<Layout> {
        let ids = untrack(|| self.archive.ids());
        ids.into_iter().take(GAMES_SEARCHED).find_map(|id| {
            let game = self.archive.game(id)?;
            let (seats, names) = (game.seats(), Names::of(&game));
            let side = Side::BOTH
                .into_iter()
                .find(|&side| match seats.seat(side) {
                    Seat::Person if seats.is_shared() => names.name(side) == owner,
                    Seat::Person => owner.is_empty(),
                    _ => false,
                })?;
            let layout = game.record()?.layout(side)?.clone();
            Layout::new(fleet, spacing, layout.ships().to_vec())
                .ok()
                .filter(|_| layout.fleet() == fleet)
        })
    }
}
