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
        self.for_each_deck(cells, |bits, heading| match heading {
            Heading::Across => bits >> 1,
            Heading::Down => bits >> Cell::SIDE,
        })
    }

    /// For each deck, the cells that it lies on.
    pub fn decks(self) -> impl Iterator<Item = Cells> {
        let decks = self.for_each_deck(self.origins, |bits, heading| match heading {
            Heading::Across => bits << 1,
            Heading::Down => bits << Cell::SIDE,
        });
        decks.map(Cells::from_bits)
    }

    /// Goes step by step, as wasm shifts 128 bits by a variable only through a call.
    fn for_each_deck(
        self,
        first: Cells,
        step: impl Fn(u128, Heading) -> u128,
    ) -> impl Iterator<Item = u128> {
        let mut next = first.bits();
        (0..self.length).map(move |_| {
            let bits = next;
            next = step(bits, self.heading);
            bits
        })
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
    if index >= cells.len() {
        return None;
    }
    let (low, high) = (cells.bits() as u64, (cells.bits() >> 64) as u64);
    let (mut bits, mut place) = (low, 0);
    if let Some(rest) = index.checked_sub(low.count_ones()) {
        (index, bits, place) = (rest, high, 64);
    }
    for width in [32, 16, 8, 4, 2, 1] {
        let below = (bits & ((1 << width) - 1)).count_ones();
        // A branch here would be mispredicted half the time.
        let is_past = u32::from(index >= below);
        index -= is_past * below;
        bits >>= is_past * width;
        place += is_past * width;
    }
    Cell::new(place as u8 % Cell::SIDE, place as u8 / Cell::SIDE)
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
