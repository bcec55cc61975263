//! The chance of a ship in each cell.

use engine::{Cell, Cells};
use serde::{Deserialize, Serialize};

use super::{belief::Belief, constraints::Constraints, counts::Counts};

/// For each untried cell, the chance that a shot there hits.
///
/// ```
/// use ai::{Odds, Player};
///
/// let position = "5x5:3,2 apart xx.../...../...../...../.....".parse().unwrap();
/// let odds = ai::explain(Player::Coach, &position).unwrap().odds.unwrap();
/// assert_eq!(odds.chance("C1".parse().unwrap()), Odds::CERTAIN);
/// assert_eq!(odds.chance("A2".parse().unwrap()), 0);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    chances: Vec<u16>,
    exact: bool,
}

impl Odds {
    /// The chance of a cell where a ship must be.
    pub const CERTAIN: u16 = 10_000;

    pub(crate) fn new(constraints: &Constraints, counts: &Counts, belief: &Belief) -> Self {
        let (believed, counted) = (belief.by_cell(), counts.by_cell(constraints));
        let forced = constraints.forced();
        let mut chances = vec![0; Cell::COUNT];
        for cell in (belief.reach(|_| true) - constraints.hits).iter() {
            let index = cell.index();
            let is_in_all = !counts.is_estimate && counted[index] == counts.layouts;
            chances[index] = if is_in_all || forced.contains(cell) {
                Self::CERTAIN
            } else {
                ((believed[index] * f32::from(Self::CERTAIN) + 0.5) as u16)
                    .clamp(1, Self::CERTAIN - 1)
            };
        }
        Self {
            chances,
            exact: !counts.is_estimate,
        }
    }

    /// Marks odds that rest on a guess about the hider.
    pub(crate) fn guessed(self) -> Self {
        Self {
            exact: false,
            ..self
        }
    }

    /// The chance in ten-thousandths. It is 0 only for a tried cell or where no ship can be, and
    /// [`Self::CERTAIN`] only where one must be.
    pub fn chance(&self, cell: Cell) -> u16 {
        self.chances.get(cell.index()).copied().unwrap_or(0)
    }

    /// From 0 to 1. No shot costs more.
    pub(crate) fn chance_to_miss(&self, cell: Cell) -> f32 {
        1.0 - f32::from(self.chance(cell)) / f32::from(Self::CERTAIN)
    }

    /// Those of the cells that have the greatest chance.
    pub fn likeliest(&self, cells: Cells) -> Cells {
        let top = cells.iter().map(|cell| self.chance(cell)).max();
        (cells.iter().filter(|&cell| Some(self.chance(cell)) == top)).collect()
    }

    /// Whether every layout was counted, and counted alike. If not, the chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
