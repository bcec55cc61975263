//! The places where one ship can lie, and tables over them.

use std::ops::{Index, IndexMut};

use engine::{Cell, Cells, Heading, Ship};

/// The number of different lengths that a ship can have.
pub(crate) const LENGTHS: usize = Ship::LONGEST as usize;

/// Placements of one length and heading, as the bitboard of their origins.
#[derive(Clone, Copy)]
pub(crate) struct Placements {
    pub length: u8,
    pub heading: Heading,
    pub origins: Cells,
}

impl Placements {
    /// Those that lie wholly on these cells.
    pub fn within(self, cells: Cells) -> Self {
        self.keeping(
            self.shifted_back(cells)
                .fold(u128::MAX, |all, one| all & one),
        )
    }

    /// Those that cover any of these cells.
    pub fn meeting(self, cells: Cells) -> Self {
        self.keeping(self.shifted_back(cells).fold(0, |all, one| all | one))
    }

    /// For each deck, the origins that put it on one of the cells.
    fn shifted_back(self, cells: Cells) -> impl Iterator<Item = u128> {
        self.offsets().map(move |offset| cells.bits() >> offset)
    }

    /// For each deck, the cells that it lies on.
    pub fn decks(self) -> impl Iterator<Item = Cells> {
        (self.offsets()).map(move |offset| Cells::from_bits(self.origins.bits() << offset))
    }

    fn offsets(self) -> impl Iterator<Item = u8> {
        let step = match self.heading {
            Heading::Across => 1,
            Heading::Down => Cell::SIDE,
        };
        (0..self.length).map(move |deck| deck * step)
    }

    fn keeping(self, origins: u128) -> Self {
        Self {
            origins: self.origins & Cells::from_bits(origins),
            ..self
        }
    }

    pub fn ships(self) -> impl Iterator<Item = Ship> {
        (self.origins.iter()).filter_map(move |origin| Ship::new(origin, self.length, self.heading))
    }

    /// The ship at this place in [`Self::ships`].
    pub fn nth(self, index: u32) -> Option<Ship> {
        Ship::new(nth_cell(self.origins, index)?, self.length, self.heading)
    }
}

/// The cell at this place in reading order, found by halving.
pub(super) fn nth_cell(cells: Cells, mut index: u32) -> Option<Cell> {
    let mut bits = cells.bits();
    for width in [64, 32, 16, 8] {
        let lowest = ((1 << width) - 1) << bits.trailing_zeros().min(u128::BITS - width);
        if let Some(rest) = index.checked_sub((bits & lowest).count_ones()) {
            (index, bits) = (rest, bits & !lowest);
        }
    }
    Cells::from_bits(bits).iter().nth(index as usize)
}

/// A value for every way in which a ship of any length lies in the frame.
#[derive(Clone)]
pub(crate) struct PerPlacement<T>(Vec<T>);

impl<T: Clone + Default> Default for PerPlacement<T> {
    fn default() -> Self {
        Self(vec![
            T::default();
            LENGTHS * Heading::BOTH.len() * Cell::COUNT
        ])
    }
}

fn slot(ship: Ship) -> usize {
    let kind = usize::from(ship.length() - 1) * Heading::BOTH.len() + ship.heading() as usize;
    kind * Cell::COUNT + ship.origin().index()
}

impl<T> Index<Ship> for PerPlacement<T> {
    type Output = T;

    fn index(&self, ship: Ship) -> &T {
        &self.0[slot(ship)]
    }
}

impl<T> IndexMut<Ship> for PerPlacement<T> {
    fn index_mut(&mut self, ship: Ship) -> &mut T {
        &mut self.0[slot(ship)]
    }
}
