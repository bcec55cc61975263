//! A plan tips the choice among cells of nearly equal worth, so that no two matches go alike.

use engine::{Cell, Position};

use super::worth::PerCell;
use crate::count::Dice;

/// Adds to each cell's worth a random part of what the plan may add. Plan 0 adds nothing.
pub(crate) fn tipped(mut worth: PerCell, position: &Position, plan: u32) -> PerCell {
    if plan == 0 {
        return worth;
    }
    let most = worth.into_iter().fold(0.0, f32::max) * 0.05;
    let mut dice = Dice::of(position, plan);
    for index in position.untried().iter().map(Cell::index) {
        worth[index] += most * dice.share();
    }
    worth
}
