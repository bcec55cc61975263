//! A single shot by the odds.

use engine::{Cell, Cells};

use super::{
    decision::{Pick, PickedBy},
    endgame,
    endgame::Endgame,
    outlook::Outlook,
    plan::tipped,
    spots::greatest,
    terms::Terms,
    worth::{PerCell, worth},
};
use crate::count::{Odds, PerPlacement};

/// How many of the worthiest cells the endgame search compares.
const SHORTLIST: usize = 8;
/// No bonus makes up for a chance below this share of the best.
const LEAST_SHARE: f32 = 0.5;

/// `None` if the position is finished or impossible.
pub(crate) fn evaluate(outlook: &Outlook, plan: u32) -> Option<Pick> {
    let Outlook {
        constraints,
        belief,
        odds,
        ..
    } = outlook;
    // While a hit ship is afloat, every shot must be able to hit it.
    let is_searching = constraints.hits.is_empty();
    let targets =
        belief.reach(|cells| is_searching || cells.meets(constraints.hits)) - constraints.hits;
    let top_chance = targets.iter().map(|cell| odds.chance(cell)).max()?;
    let is_near_top =
        |cell: Cell, share: f32| f32::from(odds.chance(cell)) >= f32::from(top_chance) * share;
    let share = if top_chance == Odds::CERTAIN {
        1.0
    } else {
        LEAST_SHARE
    };
    let targets = targets
        .iter()
        .filter(|&cell| is_near_top(cell, share))
        .collect();
    let weights = if is_searching {
        Terms::searching(constraints.spacing)
    } else {
        Terms::finishing(constraints.spacing)
    };
    let worth = worth(constraints, belief, targets, weights);
    let shortlist = shortlist(targets, &tipped(worth, outlook.position, plan));
    let worthiest = *shortlist.first()?;

    let cell = look_ahead(outlook, &shortlist).unwrap_or(worthiest);
    let by = if cell != worthiest {
        PickedBy::LookAhead
    } else if Some(cell) == greatest(targets, &worth) {
        PickedBy::Worth
    } else {
        PickedBy::Plan
    };
    Some(Pick { cell, by })
}

/// The worthiest cells, the best first.
fn shortlist(mut cells: Cells, worth: &PerCell) -> Vec<Cell> {
    let take_best = || {
        let best = greatest(cells, worth)?;
        cells = cells - best.into();
        Some(best)
    };
    std::iter::from_fn(take_best).take(SHORTLIST).collect()
}

fn look_ahead(outlook: &Outlook, shortlist: &[Cell]) -> Option<Cell> {
    let counts = &outlook.counts;
    if counts.is_estimate || counts.layouts > endgame::MOST_LAYOUTS {
        return None;
    }
    let mut tilt = PerPlacement::default();
    for &(ship, chance) in &outlook.belief.placements {
        tilt[ship] = chance * counts.layouts as f32 / counts.by_placement[ship] as f32;
    }
    // Stored games are rechecked by the named fleets' shots, which a limit could change.
    let drafts = match outlook.position.fleet().index() {
        Some(_) => u32::MAX,
        None => endgame::MOST_DRAFTS,
    };
    Endgame::new(&outlook.constraints, &tilt, drafts)?.best_of(shortlist)
}
