//! The cells in the sight. They are no part of the game, and are saved as its draft.

use engine::{Cells, Draft, Firing, Game};
use leptos::prelude::*;

use super::kept_match::Match;
use crate::{platform::history, store::use_drafts};

/// One who opens the match anew may not remember aiming, and their first tap must not fire.
/// With salvos no tap does, and the aim may have taken ten.
pub(super) fn forget_unless_returning(of: impl Match) {
    let fires_by_tap = |game: &Game| {
        (game.rules().firing != Firing::Salvo && game.log().is_some()).then_some(game.id())
    };
    if let Some(id) = untrack(|| of.with(fires_by_tap)).flatten()
        && !history::is_back_or_forward()
    {
        use_drafts().keep(id, None);
    }
}

pub(super) fn kept(of: impl Match, id: u64) -> RwSignal<Cells> {
    let drafts = use_drafts();
    let shots = move || untrack(|| of.with(Game::shots_fired)).unwrap_or(0);
    let aim = RwSignal::new((drafts.of(id)).map_or(Cells::NONE, |draft| draft.aim_after(shots())));
    Effect::new(move || {
        let (shots, cells) = (shots(), aim.get());
        drafts.keep(
            id,
            (!cells.is_empty()).then_some(Draft::Aiming { shots, cells }),
        );
    });
    aim
}
