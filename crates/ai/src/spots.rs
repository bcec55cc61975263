//! Sets of places for one ship, as bitboards.

use engine::{Cells, Position, Ship, Spacing};

/// The untried cells, less those that the rules show to be water: a hit's corners, while ships
/// keep apart.
pub(crate) fn targets(position: &Position) -> Cells {
    match position.spacing() {
        Spacing::Apart => position.untried() - position.hits().diagonals(),
        Spacing::Touching => position.untried(),
    }
}

/// The cells that share a side with any of these.
pub(crate) fn beside(cells: Cells) -> Cells {
    cells.left_and_right() | cells.above_and_below()
}

/// Where a ship afloat of this length can lie, if the other ships afloat are ignored.
pub(crate) fn berths(position: &Position, length: u8) -> Vec<Ship> {
    let hits = position.hits();
    let open = targets(position) | hits;
    Ship::placements(position.fleet(), length)
        .filter(|ship| {
            let cells = ship.cells();
            let around = position.spacing().claim(cells) - cells;
            // A ship with a hit in every cell would have sunk.
            open.covers(cells) && !hits.covers(cells) && !around.meets(hits)
        })
        .collect()
}
