use super::{Layout, LayoutError};
use crate::board::{Cell, Ship};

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

impl Layout {
    /// The layout after a change.
    pub fn edited(&self, edit: Edit) -> Result<Self, LayoutError> {
        let ship_at = |index: usize| self.ships().get(index).ok_or(LayoutError::WrongShips);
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
            Edit::Shuffle { seed } => Ok(Self::dealt(self.fleet(), self.spacing(), seed)),
        }
    }

    fn with(&self, index: usize, ship: Ship) -> Result<Self, LayoutError> {
        let mut ships = self.ships().to_vec();
        ships[index] = ship;
        Self::new(self.fleet(), self.spacing(), ships)
    }

    /// Puts a ship on the cheapest legal spot of those that have a cost.
    fn with_cheapest(
        &self,
        index: usize,
        cost: &dyn Fn(Ship) -> Option<u32>,
    ) -> Result<Self, LayoutError> {
        Ship::placements(self.fleet(), self.ships()[index].length())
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
