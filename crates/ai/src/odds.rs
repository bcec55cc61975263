//! The chance of a ship in each cell.

use engine::Cell;
use serde::{Deserialize, Serialize};

/// For each untried cell, the chance that a shot there hits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub(crate) chances: Vec<u16>,
    pub(crate) exact: bool,
}

impl Odds {
    /// The chance of a cell where a ship must be.
    pub const CERTAIN: u16 = 10_000;

    /// The chance in ten-thousandths. It is 0 only for a tried cell or where no ship can be, and
    /// [`Self::CERTAIN`] only where one must be.
    pub fn chance(&self, cell: Cell) -> u16 {
        self.chances.get(cell.index()).copied().unwrap_or(0)
    }

    /// Whether every layout was counted. If not, the chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
