//! Sets of cells that a player can see at a glance.

use engine::{Cell, Cells, Fleet, Position, Spacing};

use crate::prior::from_sides;

/// The untried cells, less those that the rules show to be water: a hit's corners, while ships
/// keep apart.
pub(crate) fn targets(position: &Position) -> Cells {
    match position.spacing() {
        Spacing::Apart => position.untried() - position.hits().diagonals(),
        Spacing::Touching => position.untried(),
    }
}

/// Where the shots go that a salvo has no use for: to a hit's corner only if nothing else is left.
pub(crate) fn spare(position: &Position, aimed: Cells) -> Cells {
    match targets(position) - aimed {
        Cells::NONE => position.untried() - aimed,
        cells => cells,
    }
}

/// The cells that share a side with any of these.
pub(crate) fn beside(cells: Cells) -> Cells {
    cells.left_and_right() | cells.above_and_below()
}

/// The cell with the greatest value; of equals, the first in reading order.
pub(crate) fn greatest(cells: Cells, values: &[f32; Cell::COUNT]) -> Option<Cell> {
    cells.iter().reduce(|best, cell| {
        if values[cell.index()] > values[best.index()] {
            cell
        } else {
            best
        }
    })
}

/// The cells that continue two neighbouring hits.
pub(crate) fn line_ends(hits: Cells) -> Cells {
    (hits & hits.left_and_right()).left_and_right()
        | (hits & hits.above_and_below()).above_and_below()
}

/// Those of the cells that have A1's colour on a checkerboard, and those that have the other.
pub(crate) fn by_colour(cells: Cells) -> [Cells; 2] {
    const LIKE_A1: Cells = {
        let (mut bits, mut index) = (0, 0);
        while index < Cell::SIDE * Cell::SIDE {
            bits |= (((index / Cell::SIDE + index + 1) % 2) as u128) << index;
            index += 1;
        }
        Cells::from_bits(bits)
    };
    [cells & LIKE_A1, cells - LIKE_A1]
}

/// How many lines lie between a cell and the nearest side.
pub(crate) fn from_rim(cell: Cell, fleet: Fleet) -> u8 {
    from_sides(cell, fleet).into_iter().fold(u8::MAX, u8::min)
}

/// The cells along the board's four sides.
pub(crate) fn rim(fleet: Fleet) -> Cells {
    let cells = fleet.board().iter();
    cells.filter(|&cell| from_rim(cell, fleet) == 0).collect()
}
