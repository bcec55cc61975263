use super::{
    Layout, LayoutError, Setup,
    give_way::{self, distance},
};
use crate::board::{Cell, Ship};

/// A change to a layout. A ship is named by its place in [`Layout::ships`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts a ship's origin on exactly this cell.
    Move { ship: usize, origin: Cell },
    /// Moves a ship so that it covers this cell, starting as near to it as it can. One from the
    /// dock turns if it must.
    MoveOver { ship: usize, cell: Cell },
    /// Turns a ship about this cell, and slides it to the nearest legal spot if it must. If there
    /// is none, the others give way.
    Rotate { ship: usize, pivot: Cell },
    /// Deals a new layout.
    Shuffle { seed: u64 },
    /// Takes another setup of the same fleet and spacing.
    Replace(Setup),
}

impl Layout {
    /// The layout after a change that leaves no ship in the dock.
    pub fn edited(&self, edit: Edit) -> Result<Self, LayoutError> {
        Setup::from(self).edited(edit)?.layout()
    }
}

impl Setup {
    /// The setup after a change.
    pub fn edited(mut self, edit: Edit) -> Result<Self, LayoutError> {
        let (fleet, spacing) = (self.fleet(), self.spacing());
        let length = |ship| (fleet.lengths().get(ship).copied()).ok_or(LayoutError::WrongShips);
        match edit {
            Edit::Move { ship, origin } => {
                let moved = Ship::new(origin, length(ship)?, self.heading(ship));
                self.with(ship, moved.ok_or(LayoutError::OffBoard)?)
            }
            Edit::MoveOver { ship, cell } => {
                let (length, heading) = (length(ship)?, self.heading(ship));
                let cost = |spot: Ship| {
                    let turn = match self.ships[ship] {
                        _ if spot.heading() == heading || length == 1 => 0,
                        None => SLIPPED,
                        Some(_) => return None,
                    };
                    (spot.cells().contains(cell)).then(|| distance(spot.origin(), cell) + turn)
                };
                give_way::cheapest(self, ship, &cost, 0).ok_or(LayoutError::NoRoom)
            }
            Edit::Rotate { ship, .. } if length(ship)? == 1 => Ok(self),
            Edit::Rotate { ship, pivot } => Ok(match self.ships[ship] {
                Some(old) => self.rotated(ship, old, pivot),
                None => {
                    self.dock_heading = self.dock_heading.turned();
                    self
                }
            }),
            Edit::Shuffle { seed } => Ok(Self::from(&Layout::dealt(fleet, spacing, seed))),
            Edit::Replace(new) if (new.fleet(), new.spacing()) == (fleet, spacing) => Ok(new),
            Edit::Replace(_) => Err(LayoutError::WrongShips),
        }
    }

    fn rotated(self, index: usize, old: Ship, pivot: Cell) -> Self {
        let mut decks = old.cells().iter().enumerate();
        let (along, deck) = (decks.find(|&(_, cell)| cell == pivot)).unwrap_or((0, old.origin()));
        let cost = |spot: Ship| {
            let same_deck = spot.cells().iter().nth(along)?;
            // Staying under the finger lets the next tap turn the ship again.
            let slipped = SLIPPED * u32::from(!spot.cells().contains(deck));
            (spot.heading() != old.heading()).then(|| distance(same_deck, deck) + slipped)
        };
        let others = self.ships().len() as u32 - 1;
        give_way::cheapest(self, index, &cost, others).unwrap_or_else(|| self.transposed())
    }

    /// Mirrored in the diagonal, every ship is turned and all still lie legally.
    fn transposed(mut self) -> Self {
        for place in &mut self.ships {
            *place = place.and_then(|ship| {
                let origin = Cell::new(ship.origin().row(), ship.origin().column())?;
                Ship::new(origin, ship.length(), ship.heading().turned())
            });
        }
        self
    }
}

/// Dearer than any slide along a ship's own length.
const SLIPPED: u32 = (Ship::LONGEST as u32).pow(2);
