use std::fmt;

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Cell, Cells, Fleet, Ship, Spacing};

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

/// A change to a layout. A ship is named by its place in [`Layout::ships`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts a ship's origin on exactly this cell.
    Move { ship: usize, origin: Cell },
    /// Moves a ship so that it covers this cell, starting as near to it as it can.
    MoveOver { ship: usize, cell: Cell },
    /// Turns a ship about this cell, and slides it to the nearest legal spot if it must.
    Rotate { ship: usize, pivot: Cell },
    /// Deals a new layout.
    Shuffle { seed: u64 },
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
        let ships: Option<_> = text.split_ascii_whitespace().map(Ship::parse).collect();
        Self::new(fleet, spacing, ships.ok_or(LayoutError::WrongShips)?)
    }

    /// Draws uniformly from all legal layouts.
    pub fn random(fleet: Fleet, spacing: Spacing, rng: &mut impl Rng) -> Self {
        let choices: Vec<Vec<Ship>> = fleet
            .lengths()
            .iter()
            .map(|&length| Ship::placements(fleet, length).collect())
            .collect();
        let mut ships = Vec::new();
        let mut claimed = Cells::NONE;
        while let Some(placements) = choices.get(ships.len()) {
            let ship = placements[rng.random_range(0..placements.len() as u32) as usize];
            if claimed.meets(ship.cells()) {
                // Redrawing only this ship would favour layouts that leave it little room.
                ships.clear();
                claimed = Cells::NONE;
            } else {
                ships.push(ship);
                claimed |= spacing.claim(ship.cells());
            }
        }
        Self {
            fleet,
            spacing,
            ships,
        }
    }

    /// The random layout of a seed, the same on every device.
    pub fn dealt(fleet: Fleet, spacing: Spacing, seed: u64) -> Self {
        Self::random(fleet, spacing, &mut Pcg32::seed_from_u64(seed))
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

    /// The layout after a change.
    pub fn edited(&self, edit: Edit) -> Result<Self, LayoutError> {
        let ship_at = |index: usize| self.ships.get(index).ok_or(LayoutError::WrongShips);
        match edit {
            Edit::Move { ship, origin } => {
                let old = ship_at(ship)?;
                let moved = Ship::new(origin, old.length(), old.heading());
                self.with(ship, moved.ok_or(LayoutError::OffBoard)?)
            }
            Edit::MoveOver { ship, cell } => {
                let heading = ship_at(ship)?.heading();
                self.with_cheapest(ship, &|spot| {
                    (spot.heading() == heading && spot.cells().contains(cell))
                        .then(|| distance(spot.origin(), cell))
                })
            }
            Edit::Rotate { ship, pivot } => {
                let old = *ship_at(ship)?;
                if old.length() == 1 {
                    return Ok(self.clone());
                }
                let (along, deck) = old
                    .cells()
                    .iter()
                    .enumerate()
                    .find(|&(_, cell)| cell == pivot)
                    .unwrap_or((0, old.origin()));
                self.with_cheapest(ship, &|spot| {
                    let same_deck = spot.cells().iter().nth(along)?;
                    // Staying under the finger lets the next tap turn the ship again.
                    let slipped = if spot.cells().contains(deck) {
                        0
                    } else {
                        SLIPPED
                    };
                    (spot.heading() != old.heading()).then(|| distance(same_deck, deck) + slipped)
                })
            }
            Edit::Shuffle { seed } => Ok(Self::dealt(self.fleet, self.spacing, seed)),
        }
    }

    fn with(&self, index: usize, ship: Ship) -> Result<Self, LayoutError> {
        let mut ships = self.ships.clone();
        ships[index] = ship;
        Self::new(self.fleet, self.spacing, ships)
    }

    /// Puts a ship on the cheapest legal spot of those that have a cost.
    fn with_cheapest(
        &self,
        index: usize,
        cost: &dyn Fn(Ship) -> Option<u32>,
    ) -> Result<Self, LayoutError> {
        Ship::placements(self.fleet, self.ships[index].length())
            .filter_map(|spot| Some((cost(spot)?, self.with(index, spot).ok()?)))
            .min_by_key(|&(cost, _)| cost)
            .map(|(_, layout)| layout)
            .ok_or(LayoutError::NoRoom)
    }
}

/// Dearer than any slide along a ship's own length.
const SLIPPED: u32 = (Ship::LONGEST as u32).pow(2);

/// The square of the distance between two cells.
fn distance(a: Cell, b: Cell) -> u32 {
    u32::from(a.column().abs_diff(b.column())).pow(2) + u32::from(a.row().abs_diff(b.row())).pow(2)
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, ship) in self.ships.iter().enumerate() {
            write!(f, "{}{ship}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
