//! Sets of cells that a player can see at a glance.

use engine::{Cell, Cells, Position, Spacing};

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
