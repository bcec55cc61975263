//! Ships of one cell that may touch. They take any cells that the others leave, and the others
//! always leave equally many, so a binomial counts them.

use engine::Spacing;

use super::{
    constraints::{Constraints, each_ship},
    counts::Counts,
};

/// Has `count` count all ships but such boats, then adds the boats.
pub(super) fn counted_apart<E>(
    constraints: &Constraints,
    count: impl FnOnce(&Constraints) -> Result<Counts, E>,
) -> Result<Counts, E> {
    let boats = u64::from(constraints.afloat[0]);
    if boats == 0 || constraints.spacing == Spacing::Apart {
        return count(constraints);
    }
    let mut others = constraints.clone();
    others.afloat[0] = 0;
    let mut counts = count(&others)?;

    let decks = each_ship(others.afloat).map(u64::from).sum();
    let spare_cells = u64::from(constraints.open.len()).saturating_sub(decks);
    let taken = counts.by_cell(&others);
    let with_one_fixed = spare_cells
        .checked_sub(1)
        .map_or(0, |cells| binomial(cells, boats - 1));
    for boat in constraints.placements(1) {
        let left_free = counts.layouts.saturating_sub(taken[boat.origin().index()]);
        counts.by_placement[boat] = left_free * with_one_fixed;
    }
    let ways = binomial(spare_cells, boats);
    for ship in others.all_placements() {
        counts.by_placement[ship] *= ways;
    }
    counts.layouts *= ways;
    Ok(counts)
}

fn binomial(all: u64, chosen: u64) -> u64 {
    (0..chosen).fold(1, |ways, index| {
        ways * all.saturating_sub(index) / (index + 1)
    })
}
