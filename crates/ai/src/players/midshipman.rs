//! Мичман: a practised player.

use engine::{Cells, Position};

use super::{
    decision::{Explanation, Reason},
    spots::beside,
};
use crate::count::Constraints;

/// Follows lines of hits and searches on a checkerboard, skipping cells where nothing fits.
pub(crate) fn explain(position: &Position, plan: u32, shots: u32) -> Option<Vec<Explanation>> {
    let hits = position.hits();
    let (mut roomy, mut through_hits, mut for_longer) = (Cells::NONE, Cells::NONE, Cells::NONE);
    for ship in Constraints::of(position).all_placements() {
        let untried = ship.cells() - hits;
        roomy |= untried;
        if ship.cells().meets(hits) {
            through_hits |= untried;
        }
        if ship.length() > 1 {
            for_longer |= untried;
        }
    }
    let rules = [
        (Reason::AlongLine, through_hits & line_ends(hits)),
        (Reason::BesideHit, through_hits & beside(hits)),
        (Reason::Checkerboard, scarcer_colour(for_longer, plan)),
        // No pattern helps against ships of one cell.
        (Reason::Random, roomy),
    ];
    Explanation::drawn(&rules, position, plan, shots)
}

/// The cells that continue two neighbouring hits.
fn line_ends(hits: Cells) -> Cells {
    (hits & hits.left_and_right()).left_and_right()
        | (hits & hits.above_and_below()).above_and_below()
}

/// Either colour crosses every ship, so the one with fewer cells left is the shorter search. Of
/// equals, odd plans take the other.
fn scarcer_colour(cells: Cells, plan: u32) -> Cells {
    let usual: Cells = cells
        .iter()
        .filter(|cell| u32::from(cell.column() + cell.row()) % 2 == plan % 2)
        .collect();
    let other = cells - usual;
    if usual.len() <= other.len() {
        usual
    } else {
        other
    }
}
