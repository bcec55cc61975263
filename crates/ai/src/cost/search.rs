//! An estimate of what a shot costs as a part of the search for ships that have not been hit.

use engine::{Cell, Cells};

use crate::{
    count::{Belief, Constraints, Unfound},
    players::{PerCell, Terms, worth},
};

/// From 0 for the best of the cells to 1 for a cell that searches for nothing.
///
/// A cell with half the best worth wastes half a shot, unless it must be fired anyway. So two
/// measures are taken, and the estimate leans to the smaller: it is their harmonic mean.
pub(super) fn costs(constraints: &Constraints, belief: &Belief, cells: Cells) -> PerCell {
    let weights = Terms::searching(constraints.spacing);
    let worth = worth(constraints, belief, cells, weights);
    let need = need(&belief.unfound(constraints));
    let best = |of: &PerCell| (cells.iter().map(|cell| of[cell.index()])).fold(0.0, f32::max);
    let (best_worth, best_need) = (best(&worth), best(&need));
    let mut costs = [1.0; Cell::COUNT];
    for index in cells.iter().map(Cell::index).filter(|&it| need[it] > 0.0) {
        let by_worth = 1.0 - worth[index].max(0.0) / best_worth.max(f32::MIN_POSITIVE);
        let by_need = 1.0 - need[index] / best_need;
        costs[index] = 2.0 * by_worth * by_need / (by_worth + by_need).max(f32::MIN_POSITIVE);
    }
    costs
}

/// How far each cell stands in for a shot that the search would need anyway.
///
/// The search ends when the last ship is found, at about the densest cell of its placement. A cell
/// that is as dense would have been tried by then, so firing there early is free.
fn need(unfound: &[Unfound]) -> PerCell {
    let slowness = |ships: &Unfound| ships.count * ships.shots * ships.shots;
    let all: f32 = unfound.iter().map(slowness).sum();
    let mut need = [0.0; Cell::COUNT];
    for ships in unfound {
        for (density, chance) in last_finds(ships) {
            let share = chance * slowness(ships) / all;
            for (need, own) in need.iter_mut().zip(ships.chances) {
                *need += share * (own / density).min(1.0);
            }
        }
    }
    need
}

/// Each density at which the last of these ships may be found, with its chance.
fn last_finds(ships: &Unfound) -> Vec<(f32, f32)> {
    let find = |&(ship, chance)| (ships.densest(ship), chance / ships.count);
    let mut finds: Vec<(f32, f32)> = ships.placements.iter().map(find).collect();
    finds.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let all_found =
        |one_found: f32| (1..(ships.count + 0.5) as u8).fold(one_found, |all, _| all * one_found);
    let mut found = 0.0;
    for (_, chance) in &mut finds {
        let before = found;
        found += *chance;
        *chance = all_found(found) - all_found(before);
    }
    finds
}
