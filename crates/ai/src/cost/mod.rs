//! What a shot costs: the misses that it adds to the rest of the game, with best play after it.
//! docs/review.md has the method, and how good the estimate is.

mod paired;
mod search;
mod solver;

use engine::{Cell, Cells};

pub use self::paired::paired_cost;
use self::solver::Case;
use crate::{
    count::every_layout,
    players::{Outlook, PerCell, evaluate},
};

/// Up to so many layouts are always solved: they have at most 2¹⁶ sets.
const FEW_LAYOUTS: u64 = 16;
/// More are solved if it takes no more than so many states.
const MOST_STATES: u32 = 4000;
/// Only a tight custom fleet has so many dead ends on the way to its few layouts.
const MOST_DRAFTS: u32 = 100_000;

/// The cost of a shot at each untried cell, from 0 to 1.
pub(crate) struct Costs {
    pub by_cell: PerCell,
    pub is_exact: bool,
}

impl Costs {
    /// For a single shot. `None` if the position is finished or impossible.
    pub fn of(outlook: &Outlook) -> Option<Self> {
        outlook.possible().first()?;
        let exact = exact(outlook);
        Some(Self {
            is_exact: exact.is_some(),
            by_cell: exact.or_else(|| estimate(outlook))?,
        })
    }
}

fn exact(outlook: &Outlook) -> Option<PerCell> {
    let counts = &outlook.counts;
    if !outlook.odds.is_exact() || counts.layouts > solver::MOST_CASES as u64 {
        return None;
    }
    let is_possible = |ship| counts.by_placement[ship] > 0;
    let chance = 1.0 / counts.layouts as f32;
    let layouts = every_layout(&outlook.constraints, &is_possible, MOST_DRAFTS)?;
    let cases: Vec<_> = (layouts.into_iter().map(|ships| Case { ships, chance })).collect();
    let states = match counts.layouts {
        ..=FEW_LAYOUTS => u32::MAX,
        _ => MOST_STATES,
    };
    solver::costs(&cases, &[1.0; Cell::COUNT], states)
}

/// Sinking a hit ship is a small game of its own, and is solved. A miss in it costs only what it
/// would cost as a shot of the search. So the order of finishing and searching is free.
fn estimate(outlook: &Outlook) -> Option<PerCell> {
    let (belief, possible) = (&outlook.belief, outlook.possible());
    let searching = search::costs(&outlook.constraints, belief, possible);
    let mut costs = searching;
    for hit in outlook.position.hits().iter().map(Cells::from) {
        let case = |&(ship, chance)| Case {
            ships: vec![ship],
            chance,
        };
        let through_it = (belief.placements.iter()).filter(|(ship, _)| ship.cells().meets(hit));
        let finishing = solver::costs(&Vec::from_iter(through_it.map(case)), &searching, u32::MAX)?;
        for index in possible.iter().map(Cell::index) {
            costs[index] = costs[index].min(finishing[index]);
        }
    }
    for cell in possible.iter() {
        costs[cell.index()] = costs[cell.index()].min(outlook.odds.chance_to_miss(cell));
    }
    // The coach has looked further, and no better shot is known.
    costs[evaluate(outlook, 0)?.cell.index()] = 0.0;
    Some(costs)
}
