//! Ships of one cell that may touch. They take any cells that the others leave, and the others
//! always leave equally many, so a binomial counts them.

use engine::Spacing;

use super::Census;
use crate::puzzle::{Puzzle, each_ship};

/// Has `count` count all ships but such boats, then adds the boats.
pub(super) fn counted_apart<E>(
    puzzle: &Puzzle,
    count: impl FnOnce(&Puzzle) -> Result<Census, E>,
) -> Result<Census, E> {
    let boats = u64::from(puzzle.afloat[0]);
    if boats == 0 || puzzle.spacing == Spacing::Apart {
        return count(puzzle);
    }
    let mut others = puzzle.clone();
    others.afloat[0] = 0;
    let mut census = count(&others)?;

    let decks = each_ship(others.afloat).map(u64::from).sum();
    let spare_cells = u64::from(puzzle.open.len()).saturating_sub(decks);
    let taken = census.by_cell(&others);
    let with_one_fixed = spare_cells
        .checked_sub(1)
        .map_or(0, |cells| binomial(cells, boats - 1));
    for boat in puzzle.berths(1) {
        let left_free = census.layouts.saturating_sub(taken[boat.origin().index()]);
        census.by_berth[boat] = left_free * with_one_fixed;
    }
    let ways = binomial(spare_cells, boats);
    for ship in others.all_berths() {
        census.by_berth[ship] *= ways;
    }
    census.layouts *= ways;
    Ok(census)
}

fn binomial(all: u64, chosen: u64) -> u64 {
    (0..chosen).fold(1, |ways, index| {
        ways * all.saturating_sub(index) / (index + 1)
    })
}
