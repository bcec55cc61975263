use std::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
    str::FromStr,
};

use super::{Cell, CellError};
use crate::text::serde_as_text;

const FRAME: u128 = (1 << Cell::COUNT) - 1;
const FIRST_COLUMN: u128 = FRAME / ((1 << Cell::SIDE) - 1);
const LAST_COLUMN: u128 = FIRST_COLUMN << (Cell::SIDE - 1);

/// A set of cells: a bitboard, with [`Cell::index`] as the bit.
///
/// ```
/// let cells: engine::Cells = "B2 A1".parse().unwrap();
/// assert_eq!(cells.to_string(), "A1 B2");
/// assert_eq!((cells.with_surroundings() - cells).len(), 7);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    /// Bits past the frame are dropped.
    #[inline]
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & FRAME)
    }

    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// The rectangle in the top left corner.
    #[inline]
    pub(crate) const fn corner(columns: u8, rows: u8) -> Self {
        let down = FIRST_COLUMN & ((1 << (rows * Cell::SIDE)) - 1);
        Self(down * ((1 << columns) - 1))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    /// The cells directly left or right of any of these.
    #[inline]
    pub const fn left_and_right(self) -> Self {
        Self((self.0 & !LAST_COLUMN) << 1 | (self.0 & !FIRST_COLUMN) >> 1)
    }

    /// The cells directly above or below any of these.
    #[inline]
    pub const fn above_and_below(self) -> Self {
        Self::from_bits(self.0 << Cell::SIDE | self.0 >> Cell::SIDE)
    }

    /// The cells that share a side with any of these.
    pub fn beside(self) -> Self {
        self.left_and_right() | self.above_and_below()
    }

    /// The cells that continue two neighbours among these.
    pub fn line_ends(self) -> Self {
        (self & self.left_and_right()).left_and_right()
            | (self & self.above_and_below()).above_and_below()
    }

    /// The cells that meet any of these at a corner.
    #[inline]
    pub const fn diagonals(self) -> Self {
        self.left_and_right().above_and_below()
    }

    /// These cells and those directly right of them, below them, or both.
    #[inline]
    pub(crate) const fn with_margin(self) -> Self {
        let wide = self.0 | (self.0 & !LAST_COLUMN) << 1;
        Self::from_bits(wide | wide << Cell::SIDE)
    }

    /// Those of these cells that lie in a straight run of at least so many of them.
    pub(crate) fn in_runs_of(self, length: u8) -> Self {
        let (mut across, mut down) = (self.0, self.0);
        // The runs shrink to their first cells, and grow back.
        for _ in 1..length {
            across &= (across & !FIRST_COLUMN) >> 1;
            down &= down >> Cell::SIDE;
        }
        for _ in 1..length {
            across |= across << 1;
            down |= down << Cell::SIDE;
        }
        Self(across | down)
    }

    /// These cells and all that touch them, at a side or at a corner.
    #[inline]
    pub const fn with_surroundings(self) -> Self {
        let wide = Self(self.0 | self.left_and_right().0);
        Self(wide.0 | wide.above_and_below().0)
    }
}

/// The cells in reading order: `A1 C7`.
impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, cell) in self.iter().enumerate() {
            write!(f, "{}{cell}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl FromStr for Cells {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        text.split_ascii_whitespace().map(Cell::from_str).collect()
    }
}

serde_as_text!(Cells);

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts
            .into_iter()
            .fold(Self::NONE, |all, part| all | part.into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
