//! Whether a habit that Адмирал suspects is what drew a shot to its cell.

use engine::{Cell, Cells, Position, Ship};

use crate::{count::Ways, prior::Habit};

/// A cluster reaches so many cells from the ships that have been found.
const CLUSTER_REACH: usize = 3;

/// Whether a cell suits a habit, and suits it better than `other` does.
pub(super) fn suits(
    habit: Habit,
    position: &Position,
    ways: &Ways,
    cell: Cell,
    other: Cell,
) -> bool {
    let fleet = position.fleet();
    let long_wrecks = || {
        position
            .sunk()
            .iter()
            .copied()
            .filter(|ship| ship.length() > 1)
    };
    let found = position.found();
    let [own_depth, other_depth] = [cell, other].map(|cell| fleet.depth(cell));
    match habit {
        Habit::Edges => own_depth <= 1 && own_depth < other_depth,
        Habit::Centre => own_depth > 1 && own_depth > other_depth,
        Habit::Diagonals => {
            let [own, other] = [cell, other].map(|cell| fleet.off_diagonal(cell));
            own <= 1 && own < other
        }
        Habit::Side => {
            let packed = position.hits() | long_wrecks().collect();
            !packed.is_empty()
                && (0..4).any(|side| {
                    let is_in_half = |cell| fleet.margins(cell)[side] < fleet.size() / 2;
                    (packed | cell.into()).iter().all(is_in_half) && !is_in_half(other)
                })
        }
        Habit::Clustered => {
            std::iter::successors(Some(found), |near: &Cells| Some(near.with_surroundings()))
                .take(CLUSTER_REACH + 1)
                .any(|near| near.contains(cell) && !near.contains(other))
        }
        Habit::Spread => {
            let touching = found.with_surroundings();
            !touching.contains(cell) && touching.contains(other)
        }
        Habit::Aligned => long_wrecks().next().is_some_and(|first| {
            let is_aligned = |ship: Ship| ship.length() > 1 && ship.heading() == first.heading();
            long_wrecks().all(is_aligned)
                && ways.count(cell, &is_aligned) > ways.count(other, &is_aligned)
        }),
    }
}
