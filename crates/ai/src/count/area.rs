//! The room that ships take.

use engine::{Cell, Cells, Fleet, Spacing};

/// A fleet is tight if it takes more of its board's room. The notebook fleet, kept apart, takes half.
const TIGHT_PERCENT: u32 = 55;

/// The room that ships on these cells take, or that the cells offer. Kept apart, a ship also takes
/// the water below it and to its right, even off the board.
pub(super) fn area(spacing: Spacing, cells: Cells) -> u32 {
    const LAST_COLUMN: u128 = (((1 << 110) - 1) / ((1 << Cell::SIDE) - 1)) << (Cell::SIDE - 1);
    if spacing == Spacing::Touching {
        return cells.len();
    }
    let tall = cells.bits() | cells.bits() << Cell::SIDE;
    let right_ends = tall & (!(tall >> 1) | LAST_COLUMN);
    tall.count_ones() + right_ends.count_ones()
}

pub(super) fn ship_area(spacing: Spacing, length: u8) -> u32 {
    area(spacing, Cells::from_bits((1 << length) - 1))
}

/// The ships of a tight fleet lie where they must, and not where the hider likes.
pub(crate) fn is_tight(fleet: Fleet, spacing: Spacing) -> bool {
    let ships = fleet
        .lengths()
        .iter()
        .map(|&length| ship_area(spacing, length));
    ships.sum::<u32>() * 100 > area(spacing, fleet.board()) * TIGHT_PERCENT
}
