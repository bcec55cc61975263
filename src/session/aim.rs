//! The cells in the sight. They are no part of the game, but Back finds them as they were.

use engine::{Cell, Cells, Firing, Game};
use leptos::prelude::*;

use crate::{
    platform::{history, tab, task::effect},
    store::Match,
};

const KEY: &str = "aim";

/// One who opens the match anew may not remember aiming, and their first tap must not fire.
/// With salvos no tap does, and the aim may have taken ten.
pub(super) fn forget_unless_returning(of: impl Match) {
    let firing = untrack(|| of.with(|game| game.rules().firing));
    if firing != Some(Firing::Salvo) && !history::is_back_or_forward() {
        tab::remember(KEY, "");
    }
}

/// An aim is kept for one moment of one game, so it is only ever shown to the side that took it.
pub(super) fn kept(of: impl Match) -> RwSignal<Cells> {
    let moment = move || {
        let now = |game: &Game| format!("{} {} ", game.id(), game.shots_fired());
        untrack(|| of.with(now)).unwrap_or_default()
    };
    let kept = tab::recall(KEY).unwrap_or_default();
    let cells = kept.strip_prefix(&moment()).unwrap_or_default();
    let aim = RwSignal::<Cells>::new(cells.split(' ').filter_map(Cell::parse).collect());
    effect(move || {
        tab::remember(KEY, &(moment() + &aim.get().to_string()));
    });
    aim
}
