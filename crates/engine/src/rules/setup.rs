use super::{Fleet, Layout, LayoutError, Spacing};
use crate::board::{Cell, Cells, Heading, Ship};

/// A fleet while it is being placed. Its ships lie legally, or else wait in the dock.
///
/// ```
/// use engine::{Cell, Edit, Fleet, Setup, Spacing};
///
/// let empty = Setup::empty(Fleet::Quick, Spacing::Apart);
/// let setup = empty.edited(Edit::MoveOver { ship: 0, cell: Cell::A1 }).unwrap();
/// assert_eq!(setup.ships()[0], "A1-D1".parse().ok());
/// assert_eq!(setup.first_docked(), Some(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    fleet: Fleet,
    spacing: Spacing,
    pub(super) ships: [Option<Ship>; Fleet::MOST_SHIPS],
    /// How a ship leaves the dock.
    pub(super) dock_heading: Heading,
}

impl Setup {
    /// Every ship is in the dock.
    pub fn empty(fleet: Fleet, spacing: Spacing) -> Self {
        Self {
            fleet,
            spacing,
            ships: [None; Fleet::MOST_SHIPS],
            dock_heading: Heading::Across,
        }
    }

    /// The setup with these [`Self::ships`]. One that can't lie where it is said to stays in the dock.
    pub fn new(fleet: Fleet, spacing: Spacing, ships: &[Option<Ship>]) -> Self {
        let mut setup = Self::empty(fleet, spacing);
        for (index, ship) in ships.iter().enumerate() {
            let placed = ship.and_then(|ship| setup.with(index, ship).ok());
            setup = placed.unwrap_or(setup);
        }
        setup
    }

    pub fn fleet(&self) -> Fleet {
        self.fleet
    }

    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    /// In the order of [`Fleet::lengths`]; `None` is in the dock.
    pub fn ships(&self) -> &[Option<Ship>] {
        &self.ships[..self.fleet.lengths().len()]
    }

    /// How a ship lies, or will once it has left the dock.
    pub fn heading(&self, index: usize) -> Heading {
        self.ships[index].map_or(self.dock_heading, Ship::heading)
    }

    /// The place in [`Self::ships`] of the ship on this cell.
    pub fn ship_at(&self, cell: Cell) -> Option<usize> {
        (self.ships.iter()).position(|ship| ship.is_some_and(|ship| ship.cells().contains(cell)))
    }

    /// The place of the longest ship in the dock.
    pub fn first_docked(&self) -> Option<usize> {
        self.ships().iter().position(Option::is_none)
    }

    /// The layout, once the dock is empty.
    pub fn layout(&self) -> Result<Layout, LayoutError> {
        let ships = self.ships.iter().flatten().copied().collect();
        Layout::new(self.fleet, self.spacing, ships)
    }

    /// Puts a ship on exactly this spot.
    pub(super) fn with(mut self, index: usize, ship: Ship) -> Result<Self, LayoutError> {
        if self.fleet.lengths().get(index) != Some(&ship.length()) {
            return Err(LayoutError::WrongShips);
        }
        self.ships[index] = None;
        let others: Cells = self.ships.iter().flatten().copied().collect();
        if !self.fleet.board().covers(ship.cells()) {
            return Err(LayoutError::OffBoard);
        }
        if self.spacing.claim(others).meets(ship.cells()) {
            return Err(LayoutError::TooClose);
        }
        self.ships[index] = Some(ship);
        Ok(self)
    }
}

impl From<&Layout> for Setup {
    fn from(layout: &Layout) -> Self {
        let mut setup = Self::empty(layout.fleet(), layout.spacing());
        for (place, &ship) in setup.ships.iter_mut().zip(layout.ships()) {
            *place = Some(ship);
        }
        setup
    }
}
