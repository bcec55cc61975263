use crate::{
    board::{Cell, Cells, Heading, Ship},
    rules::{Fleet, FleetError, Layout, Misfit, Spacing},
};

/// A [`Chart`](super::Chart) without its history: equal marks make equal positions, in whatever
/// order they were made, and whether the water was missed or marked.
///
/// Its text is one line of the protocol in docs/arena.md. Parsing checks the marks and the sunk
/// ships; whether the ships afloat have room is for the odds to tell.
///
/// ```
/// let line = "quick apart ......../..o...../....x.../......../oooo..../o22o..../oooo..../........";
/// let position: engine::Position = line.parse().unwrap();
/// assert_eq!(position.afloat(), [4, 3, 3]);
/// assert_eq!(position.to_string(), line);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    fleet: Fleet,
    spacing: Spacing,
    water: Cells,
    hits: Cells,
    sunk: Vec<Ship>,
    afloat: Vec<u8>,
}

/// Why a line is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("expected a fleet, a spacing and the rows")]
    MissingField,
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("{0}")]
    Misfit(Misfit),
    #[error("unknown spacing: expected apart or touching")]
    Spacing,
    #[error("expected {expected} rows, found {found}")]
    RowCount { expected: u8, found: usize },
    #[error("row {row} has {found} cells, expected {expected}")]
    RowLength { row: u8, expected: u8, found: usize },
    #[error("unknown mark at {0}: expected '.', 'o', 'x' or a ship's length")]
    UnknownMark(Cell),
    #[error("the cells marked {0} do not form whole ships of that length")]
    BrokenShip(u8),
    #[error("more sunk ships of length {0} than the fleet has")]
    ExtraShip(u8),
    #[error("the ship at {0} touches another, but ships keep apart")]
    Touching(Cell),
}

/// The cells of the sunk ships of each length, the shortest first.
pub(crate) type Wrecks = [Cells; Ship::LONGEST as usize];

impl Position {
    pub(crate) fn of_marks(
        fleet: Fleet,
        spacing: Spacing,
        misses: Cells,
        hits: Cells,
        sunk: &[Ship],
    ) -> Result<Self, PositionError> {
        let mut wrecks = Wrecks::default();
        for ship in sunk {
            wrecks[usize::from(ship.length() - 1)] |= ship.cells();
        }
        Self::new(fleet, spacing, misses, hits, wrecks)
    }

    /// It has yet to be [checked](Self::checked).
    pub(crate) fn new(
        fleet: Fleet,
        spacing: Spacing,
        water: Cells,
        hits: Cells,
        wrecks: Wrecks,
    ) -> Result<Self, PositionError> {
        let mut sunk = Vec::new();
        let mut afloat = fleet.lengths().to_vec();
        for (length, cells) in (1..=Ship::LONGEST).zip(wrecks).rev() {
            for _ in 0..cells.len() / u32::from(length) {
                let index = afloat.iter().position(|&other| other == length);
                afloat.remove(index.ok_or(PositionError::ExtraShip(length))?);
            }
            sunk.extend(split_into_ships(cells, length).ok_or(PositionError::BrokenShip(length))?);
        }
        let sunk_cells: Cells = wrecks.into_iter().collect();
        let water = (water | spacing.claim(sunk_cells)) & (fleet.board() - sunk_cells - hits);
        Ok(Self {
            fleet,
            spacing,
            water,
            hits,
            sunk,
            afloat,
        })
    }

    /// Refuses a sunk ship that touches another, if ships keep apart.
    pub(crate) fn checked(self) -> Result<Self, PositionError> {
        let struck = self.hits | self.sunk.iter().copied().collect();
        let touches =
            |ship: &&Ship| (self.spacing.claim(ship.cells())).meets(struck - ship.cells());
        match self.sunk.iter().find(touches) {
            Some(ship) => Err(PositionError::Touching(ship.origin())),
            None => Ok(self),
        }
    }

    #[inline]
    pub fn fleet(&self) -> Fleet {
        self.fleet
    }

    #[inline]
    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    /// Misses, and all around the sunk ships while ships keep apart.
    #[inline]
    pub fn water(&self) -> Cells {
        self.water
    }

    /// The hits on ships afloat.
    #[inline]
    pub fn hits(&self) -> Cells {
        self.hits
    }

    /// The decks that have been hit, on ships afloat or sunk.
    pub fn found(&self) -> Cells {
        self.hits | self.sunk.iter().copied().collect()
    }

    /// The sunk ships, longest first. Where touching ships of one length can be read in two ways,
    /// it is always the same one.
    #[inline]
    pub fn sunk(&self) -> &[Ship] {
        &self.sunk
    }

    /// The lengths of the ships afloat, longest first.
    #[inline]
    pub fn afloat(&self) -> &[u8] {
        &self.afloat
    }

    /// The layout, if every ship is sunk.
    pub fn sunk_fleet(&self) -> Option<Layout> {
        Layout::new(self.fleet, self.spacing, self.sunk.clone()).ok()
    }

    /// The cells that can be fired at.
    pub fn untried(&self) -> Cells {
        self.fleet.board() - self.water - self.hits - self.sunk.iter().copied().collect()
    }
}

fn split_into_ships(cells: Cells, length: u8) -> Option<Vec<Ship>> {
    let Some(origin) = cells.first() else {
        return Some(Vec::new());
    };
    Heading::BOTH.into_iter().find_map(|heading| {
        let ship = Ship::new(origin, length, heading).filter(|ship| cells.covers(ship.cells()))?;
        let mut ships = split_into_ships(cells - ship.cells(), length)?;
        ships.push(ship);
        Some(ships)
    })
}
