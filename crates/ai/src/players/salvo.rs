//! A salvo by the odds. Its cells are chosen one by one, and a ship that one of them may find needs
//! no finding by another. That spreads the search, while the hit ships are finished beside it.

use engine::Cells;

use super::{
    decision::{Pick, PickedBy},
    outlook::Outlook,
    plan::tipped,
    spots::{greatest, spare},
    terms::Terms,
    worth::{PerCell, worth},
};
use crate::count::{Belief, Odds};

/// What a hit is worth on a ship that is hit already, if it is the salvo's first there.
const WOUNDING: f32 = 0.9;
/// The same if it is not the first.
const WOUNDING_AGAIN: f32 = 0.7;
/// The same on a ship that is only in the salvo's way.
const CROSSING_AGAIN: f32 = 0.4;

/// So many cells, in the order in which they are chosen.
pub(crate) fn choose(outlook: &Outlook, plan: u32, shots: u32) -> Option<Vec<Pick>> {
    let Outlook { position, odds, .. } = outlook;
    let possible = outlook.possible();
    let certain: Cells = (possible.iter())
        .filter(|&cell| odds.chance(cell) == Odds::CERTAIN)
        .collect();
    possible.first()?;
    let mut aimed = Cells::NONE;
    let next = |_| {
        let (cell, by) = if let Some(cell) = (certain - aimed).first() {
            (cell, PickedBy::Worth)
        } else if aimed.covers(possible) {
            (spare(position, aimed).first()?, PickedBy::Worth)
        } else {
            let (free, worth) = (possible - aimed, worth_beside(outlook, aimed));
            match greatest(free, &tipped(worth, position, plan))? {
                cell if Some(cell) == greatest(free, &worth) => (cell, PickedBy::Worth),
                cell => (cell, PickedBy::Plan),
            }
        };
        aimed |= cell.into();
        Some(Pick { cell, by })
    };
    (0..shots).map(next).collect()
}

/// What each untried cell adds to a salvo that has these.
pub(crate) fn worth_beside(outlook: &Outlook, aimed: Cells) -> PerCell {
    let Outlook {
        constraints,
        belief,
        ..
    } = outlook;
    let struck = constraints.hits | aimed;
    let (found, unfound): (Vec<_>, _) =
        (belief.placements.iter()).partition(|(ship, _)| ship.cells().meets(struck));
    let unfound = Belief {
        placements: unfound,
    };
    let weights = Terms::searching(constraints.spacing);
    let mut worth = worth(constraints, &unfound, unfound.reach(|_| true), weights);
    for (ship, chance) in found {
        let cells = ship.cells();
        let weight = if cells.meets(constraints.hits) {
            if cells.meets(aimed) {
                WOUNDING_AGAIN
            } else {
                WOUNDING
            }
        } else {
            CROSSING_AGAIN
        };
        for cell in (cells - struck).iter() {
            worth[cell.index()] += chance * weight;
        }
    }
    worth
}
