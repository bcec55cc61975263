use std::fmt;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Dealer, Fleet, Spacing};
use crate::board::{Cell, Cells, Ship};

/// A whole fleet, legally placed. The ships are in the order of [`Fleet::lengths`].
///
/// ```
/// use engine::{Fleet, Layout, LayoutError, Spacing};
///
/// let ships = "A1-D1 A2-C2 A4-C4 H7-H8";
/// assert!(Layout::parse(Fleet::Quick, Spacing::Touching, ships).is_ok());
/// assert_eq!(Layout::parse(Fleet::Quick, Spacing::Apart, ships), Err(LayoutError::TooClose));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    fleet: Fleet,
    spacing: Spacing,
    ships: Vec<Ship>,
}

/// Why ships can't lie as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("the ships are not those of the fleet")]
    WrongShips,
    #[error("a ship leaves the board")]
    OffBoard,
    #[error("two ships are too close")]
    TooClose,
    #[error("there is no room for the ship")]
    NoRoom,
}

impl Layout {
    /// Checks that the ships are the fleet's, longest first, and that they lie legally.
    pub fn new(fleet: Fleet, spacing: Spacing, ships: Vec<Ship>) -> Result<Self, LayoutError> {
        if !ships
            .iter()
            .map(|ship| ship.length())
            .eq(fleet.lengths().iter().copied())
        {
            return Err(LayoutError::WrongShips);
        }
        let mut claimed = Cells::NONE;
        for ship in &ships {
            if !fleet.board().covers(ship.cells()) {
                return Err(LayoutError::OffBoard);
            }
            if claimed.meets(ship.cells()) {
                return Err(LayoutError::TooClose);
            }
            claimed |= spacing.claim(ship.cells());
        }
        Ok(Self {
            fleet,
            spacing,
            ships,
        })
    }

    /// Reads a layout as it is displayed.
    pub fn parse(fleet: Fleet, spacing: Spacing, text: &str) -> Result<Self, LayoutError> {
        let ships: Result<_, _> = text.split_ascii_whitespace().map(str::parse).collect();
        Self::new(fleet, spacing, ships.or(Err(LayoutError::WrongShips))?)
    }

    /// Draws uniformly from all legal layouts. For many draws, keep a [`Dealer`].
    ///
    /// # Panics
    /// If the fleet does not [fit](Fleet::fits).
    pub fn random(fleet: Fleet, spacing: Spacing, rng: &mut impl Rng) -> Self {
        Dealer::new(fleet, spacing).deal(rng)
    }

    /// The random layout of a seed, the same on every device.
    pub fn dealt(fleet: Fleet, spacing: Spacing, seed: u64) -> Self {
        Self::random(fleet, spacing, &mut Pcg32::seed_from_u64(seed))
    }

    /// Whether a shooter would find no difference: ships of one length may have changed places.
    pub fn lies_as(&self, other: &Self) -> bool {
        self.fleet == other.fleet && self.ships.iter().all(|ship| other.ships.contains(ship))
    }

    pub fn fleet(&self) -> Fleet {
        self.fleet
    }

    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// Every cell under a ship.
    pub fn cells(&self) -> Cells {
        self.ships.iter().copied().collect()
    }

    /// The place in [`Self::ships`] of the ship on this cell.
    pub fn ship_at(&self, cell: Cell) -> Option<usize> {
        self.ships
            .iter()
            .position(|ship| ship.cells().contains(cell))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, ship) in self.ships.iter().enumerate() {
            write!(f, "{}{ship}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
