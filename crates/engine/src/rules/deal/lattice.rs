//! The cells on which a sweep keeps ships from meeting.

use crate::{
    board::Cell,
    rules::{Fleet, Spacing, fit::area_apart},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Lattice {
    /// One cell in each block of 2×2.
    Blocks,
    /// Every second row.
    Rows,
    /// Every third diagonal.
    Diagonals,
    Checkerboard,
    /// Only for a board of at most 50 cells.
    Whole,
}

impl Lattice {
    /// Each costs more to count than the one before, and has fewer of its proposals rejected.
    pub fn series(fleet: Fleet, spacing: Spacing) -> &'static [Self] {
        let size = fleet.size();
        // Blocks overhang an odd board, and promise a crowded fleet room that is not there.
        let is_crowded = area_apart(fleet.lengths()) > (size + 1).pow(2) / 5 * 4;
        match spacing {
            Spacing::Touching if size <= 6 => &[Self::Checkerboard, Self::Whole],
            Spacing::Touching => &[Self::Diagonals, Self::Checkerboard],
            Spacing::Apart if is_crowded && size % 2 == 1 => &[Self::Rows, Self::Checkerboard],
            Spacing::Apart => &[Self::Blocks, Self::Rows, Self::Checkerboard],
        }
    }

    pub fn contains(self, cell: Cell, size: u8) -> bool {
        let (column, row) = (cell.column(), cell.row());
        // The last line of the board is always among them.
        let is_second = |line: u8| (line + size) % 2 == 1;
        match self {
            Self::Blocks => is_second(column) && is_second(row),
            // Ships that meet on the top row also meet on the next, as do some more.
            Self::Rows => row == 1 || (row > 1 && is_second(row)),
            Self::Diagonals => (column + row) % 3 == 0,
            Self::Checkerboard => (column + row) % 2 == 1,
            Self::Whole => true,
        }
    }
}
