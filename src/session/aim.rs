//! The cell in the sight. It is no part of the game, but Back finds it as it was.

use engine::{Cell, Game};
use leptos::prelude::*;

use crate::{
    platform::{history, tab, task::effect},
    store::Slot,
};

const KEY: &str = "aim";

/// One who opens the match anew may not remember aiming, and their first tap must not fire.
pub(super) fn forget_unless_returning() {
    if !history::is_back_or_forward() {
        tab::remember(KEY, "");
    }
}

pub(super) fn kept(slot: Slot) -> RwSignal<Option<Cell>> {
    let moment = move || {
        let now = |game: &Game| format!("{} {} ", game.id(), game.shots_fired());
        untrack(|| slot.with(now)).unwrap_or_default()
    };
    let kept = tab::recall(KEY).and_then(|aim| Cell::parse(aim.strip_prefix(&moment())?));
    let aim = RwSignal::new(kept);
    effect(move || {
        let kept = aim.get().map(|cell| format!("{}{cell}", moment()));
        tab::remember(KEY, &kept.unwrap_or_default());
    });
    aim
}
