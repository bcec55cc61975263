//! The parts of a board that players have words for.

use super::Fleet;
use crate::board::{Cell, Cells};

impl Fleet {
    /// How many lines lie between a cell and each side: left, top, right and bottom.
    pub fn margins(self, cell: Cell) -> [u8; 4] {
        let last = self.size() - 1;
        [
            cell.column(),
            cell.row(),
            last - cell.column(),
            last - cell.row(),
        ]
    }

    /// How many lie between it and the nearest side.
    pub fn depth(self, cell: Cell) -> u8 {
        self.margins(cell).into_iter().fold(u8::MAX, u8::min)
    }

    /// The cells along the four sides.
    pub fn rim(self) -> Cells {
        self.cells_where(|cell| self.depth(cell) == 0)
    }

    /// The steps from a cell to the nearest corner, if a step may be diagonal.
    pub(crate) fn off_corner(self, cell: Cell) -> u8 {
        let [left, top, right, bottom] = self.margins(cell);
        left.min(right).max(top.min(bottom))
    }

    /// The steps from a cell to the nearer diagonal.
    pub fn off_diagonal(self, cell: Cell) -> u8 {
        let [left, top, right, _] = self.margins(cell);
        top.abs_diff(left).min(top.abs_diff(right))
    }

    pub(crate) fn cells_where(self, holds: impl Fn(Cell) -> bool) -> Cells {
        self.board().iter().filter(|&cell| holds(cell)).collect()
    }
}
