//! Мичман: a practised player.

use engine::{Cells, Position};

use super::{
    decision::{Explanation, Reason},
    spots::by_colour,
};
use crate::count::{Constraints, Placements};

pub(crate) fn explain(position: &Position, plan: u32, shots: u32) -> Option<Vec<Explanation>> {
    let constraints = Constraints::of(position);
    let placements = (constraints.lengths()).flat_map(|length| constraints.by_heading(length));
    let rules = rules(placements, position.hits(), plan);
    Explanation::drawn(&rules, position, plan, shots)
}

/// Follows lines of hits and searches on a checkerboard, skipping cells where nothing fits.
pub(super) fn rules(
    placements: impl Iterator<Item = Placements>,
    hits: Cells,
    plan: u32,
) -> [(Reason, Cells); 4] {
    let (mut roomy, mut through_hits, mut for_longer) = (Cells::NONE, Cells::NONE, Cells::NONE);
    for placements in placements {
        let untried = placements.decks().collect::<Cells>() - hits;
        roomy |= untried;
        if !hits.is_empty() {
            through_hits |= placements.meeting(hits).decks().collect::<Cells>() - hits;
        }
        if placements.length > 1 {
            for_longer |= untried;
        }
    }
    [
        (Reason::AlongLine, through_hits & hits.line_ends()),
        (Reason::BesideHit, through_hits & hits.beside()),
        (Reason::Checkerboard, scarcer_colour(for_longer, plan)),
        // No pattern helps against ships of one cell.
        (Reason::Random, roomy),
    ]
}

/// Either colour crosses every ship, so the one with fewer cells left is the shorter search. Of
/// equals, odd plans take the other.
fn scarcer_colour(cells: Cells, plan: u32) -> Cells {
    let usual = by_colour(cells)[plan as usize % 2];
    let other = cells - usual;
    if usual.len() <= other.len() {
        usual
    } else {
        other
    }
}
