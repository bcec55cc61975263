//! A plan tips the choice among cells of nearly equal worth, so that no two matches go alike.

use engine::{Cell, Position};

use super::worth::PerCell;
use crate::count::Dice;

/// The most that a plan adds to a cell, as a share of the best cell's worth.
const MOST_SHARE: f32 = 0.06;

/// Adds to each cell's worth a random part of what the plan may add. Plan 0 adds nothing.
pub(crate) fn tipped(mut worth: PerCell, position: &Position, plan: u32) -> PerCell {
    if plan == 0 {
        return worth;
    }
    let most = worth.into_iter().fold(0.0, f32::max) * MOST_SHARE;
    let mut dice = Dice::of(position, plan);
    for index in position.untried().iter().map(Cell::index) {
        worth[index] += most * dice.share();
    }
    worth
}
