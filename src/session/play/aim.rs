//! The cells in the sight. They are no part of the game, but Back finds them as they were.

use engine::{Cells, Firing, Game};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::kept_match::Match;
use crate::platform::{history, tab};

const KEY: &str = "aim";

/// An aim is kept for one moment of one game, so it is only ever shown to the side that took it.
#[derive(Serialize, Deserialize)]
struct Kept {
    /// The game's id, and how many shots it had.
    moment: Option<(u64, usize)>,
    cells: Cells,
}

/// One who opens the match anew may not remember aiming, and their first tap must not fire.
/// With salvos no tap does, and the aim may have taken ten.
pub(super) fn forget_unless_returning(of: impl Match) {
    let firing = untrack(|| of.with(|game| game.rules().firing));
    if firing != Some(Firing::Salvo) && !history::is_back_or_forward() {
        tab::forget(KEY);
    }
}

pub(super) fn kept(of: impl Match) -> RwSignal<Cells> {
    let now = move || untrack(|| of.with(|game: &Game| (game.id(), game.shots_fired())));
    let kept = tab::recall::<Kept>(KEY).filter(|kept| kept.moment == now());
    let aim = RwSignal::new(kept.map_or(Cells::NONE, |kept| kept.cells));
    Effect::new(move || {
        let (moment, cells) = (now(), aim.get());
        tab::remember(KEY, &Kept { moment, cells });
    });
    aim
}
