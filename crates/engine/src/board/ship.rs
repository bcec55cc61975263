use std::fmt;

use super::{Cell, Cells};

/// The longest ship, down from A1.
const LONGEST_DOWN: u64 = Cells::corner(1, Ship::LONGEST).bits() as u64;

/// The way in which a ship runs from its origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    Across,
    Down,
}

impl Heading {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub const fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The columns and the rows that a ship of this length spans.
    #[inline]
    pub const fn span(self, length: u8) -> (u8, u8) {
        match self {
            Self::Across => (length, 1),
            Self::Down => (1, length),
        }
    }
}

/// A straight run of cells inside the frame, written by its ends: `F10-J10`, or `B2` for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    origin: Cell,
    length: u8,
    heading: Heading,
}

impl Ship {
    /// The length of the longest ship of any fleet.
    pub const LONGEST: u8 = 5;

    /// The ship whose top left cell is `origin`. A ship of one cell always heads across.
    #[inline]
    pub fn new(origin: Cell, length: u8, heading: Heading) -> Option<Self> {
        let heading = if length == 1 {
            Heading::Across
        } else {
            heading
        };
        let (columns, rows) = heading.span(length);
        let fits = (1..=Self::LONGEST).contains(&length)
            && origin.column() + columns <= Cell::SIDE
            && origin.row() + rows <= Cell::SIDE;
        fits.then_some(Self {
            origin,
            length,
            heading,
        })
    }

    /// Reads a ship as it is displayed.
    pub fn parse(text: &str) -> Option<Self> {
        let (start, end) = text.split_once('-').unwrap_or((text, text));
        let (start, end) = (Cell::parse(start)?, Cell::parse(end)?);
        match (
            end.column().checked_sub(start.column())?,
            end.row().checked_sub(start.row())?,
        ) {
            (columns, 0) => Self::new(start, columns + 1, Heading::Across),
            (0, rows) => Self::new(start, rows + 1, Heading::Down),
            _ => None,
        }
    }

    /// The top left cell.
    #[inline]
    pub const fn origin(self) -> Cell {
        self.origin
    }

    /// The bottom right cell.
    #[inline]
    pub const fn end(self) -> Cell {
        let (columns, rows) = self.heading.span(self.length);
        Cell(self.origin.0 + (columns - 1) + (rows - 1) * Cell::SIDE)
    }

    #[inline]
    pub const fn length(self) -> u8 {
        self.length
    }

    #[inline]
    pub const fn heading(self) -> Heading {
        self.heading
    }

    #[inline]
    pub const fn cells(self) -> Cells {
        let shape = match self.heading {
            Heading::Across => (1 << self.length) - 1,
            Heading::Down => LONGEST_DOWN >> ((Self::LONGEST - self.length) * Cell::SIDE),
        };
        Cells::from_bits((shape as u128) << self.origin.index())
    }
}

impl From<Ship> for Cells {
    #[inline]
    fn from(ship: Ship) -> Self {
        ship.cells()
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.length {
            1 => self.origin.fmt(f),
            _ => write!(f, "{}-{}", self.origin, self.end()),
        }
    }
}
