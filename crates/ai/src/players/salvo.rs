//! A salvo by the odds. Its cells are chosen one by one, and a ship that one of them may find needs
//! no finding by another. That spreads the search, while the hit ships are finished beside it.

use engine::{Cell, Cells, Ship};

use super::{
    decision::{Decision, Reason},
    expert::LIKELIEST,
    outlook::Outlook,
    plan::tipped,
    spots::{beside, greatest, spare},
    terms::Terms,
    worth::{PerCell, worth},
};
use crate::count::{Belief, Odds};

/// What a hit is worth on a ship that is hit already: if it is the salvo's first there, and if not.
const WOUNDING: [f32; 2] = [0.9, 0.7];
/// The same on a ship that is only in the salvo's way.
const CROSSING_AGAIN: f32 = 0.4;

/// So many cells, in the order in which they are chosen.
pub(crate) fn choose(outlook: &Outlook, plan: u32, shots: u32) -> Option<Vec<Decision>> {
    let Outlook { position, odds, .. } = outlook;
    let with_chance = |least: u16| -> Cells {
        let cells = position.untried().iter();
        cells.filter(|&cell| odds.chance(cell) >= least).collect()
    };
    let (certain, possible) = (with_chance(Odds::CERTAIN), with_chance(1));
    possible.first()?;
    let mut aimed = Cells::NONE;
    let next = |_| {
        let (cell, reason) = if let Some(cell) = (certain - aimed).first() {
            (cell, Reason::Certain)
        } else if aimed.covers(possible) {
            (spare(position, aimed).first()?, Reason::Spare)
        } else {
            let (free, worth) = (possible - aimed, worth_beside(outlook, aimed));
            let cell = greatest(free, &tipped(worth, position, plan))?;
            let is_worthiest = Some(cell) == greatest(free, &worth);
            (cell, reason(outlook, aimed, cell, is_worthiest))
        };
        aimed |= cell.into();
        Some(Decision { cell, reason })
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
            WOUNDING[usize::from(cells.meets(aimed))]
        } else {
            CROSSING_AGAIN
        };
        for cell in (cells - struck).iter() {
            worth[cell.index()] += chance * weight;
        }
    }
    worth
}

fn reason(outlook: &Outlook, aimed: Cells, cell: Cell, is_worthiest: bool) -> Reason {
    let Outlook { belief, odds, .. } = outlook;
    let hits = outlook.constraints.hits;
    let shares_a_ship = |cell: Cell, others: Cells| {
        let has_both = |ship: Ship| ship.cells().contains(cell) && ship.cells().meets(others);
        belief.placements.iter().any(|&(ship, _)| has_both(ship))
    };
    let mut likelier = (outlook.position.untried() - aimed)
        .iter()
        .filter(|&other| f32::from(odds.chance(cell)) < f32::from(odds.chance(other)) * LIKELIEST);
    match shares_a_ship(cell, hits) {
        true if beside(hits).contains(cell) => Reason::Finishing,
        true => Reason::FinishingWide,
        _ if likelier.clone().next().is_none() => Reason::Likeliest,
        _ if !is_worthiest => Reason::Plan,
        _ if likelier.any(|other| shares_a_ship(other, aimed)) => Reason::Spread,
        _ => Reason::Sweep,
    }
}
