use std::fmt;

use serde::{Deserialize, Serialize};

/// A square of the board. Every board is the top left corner of one 10×10 frame.
///
/// ```
/// let cell = engine::Cell::parse("C7").unwrap();
/// assert_eq!((cell.column(), cell.row(), cell.index()), (2, 6, 62));
/// assert_eq!(cell.to_string(), "C7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The side of the frame.
    pub const SIDE: u8 = 10;
    /// The number of cells in the frame.
    pub const COUNT: usize = 100;
    /// The top left cell.
    pub const A1: Self = Self(0);

    /// The cell in a column and a row, both counted from zero.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::SIDE && row < Self::SIDE {
            Some(Self(row * Self::SIDE + column))
        } else {
            None
        }
    }

    /// Reads a coordinate such as `C7`.
    pub fn parse(text: &str) -> Option<Self> {
        let (letter, row) = match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, 9),
            _ => return None,
        };
        Self::new(letter.to_ascii_uppercase().checked_sub(b'A')?, row)
    }

    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// The cell's place in the frame, row by row, and its bit in [`Cells`](super::Cells).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell so many columns to the right and rows down, if the frame has it.
    #[inline]
    pub fn offset(self, columns: i8, rows: i8) -> Option<Self> {
        Self::new(
            self.column().checked_add_signed(columns)?,
            self.row().checked_add_signed(rows)?,
        )
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index % Self::SIDE, index / Self::SIDE).ok_or("no such cell")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column()), self.row() + 1)
    }
}
