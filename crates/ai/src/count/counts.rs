//! The result of a count.

use engine::{Cell, Ship};

use super::{constraints::Constraints, placements::PerPlacement};

/// How many layouts there are, and how many of them have a ship on each placement.
#[derive(Clone, Default)]
pub(crate) struct Counts {
    pub layouts: u64,
    pub by_placement: PerPlacement<u64>,
    pub is_estimate: bool,
}

/// The position has too many open ends to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("counting this position would take more memory than is allowed")]
pub struct TooLarge;

impl Counts {
    /// From sums over drawn layouts, rounding up so that nothing seen becomes impossible.
    pub(super) fn estimated(
        constraints: &Constraints,
        layouts: f64,
        by_placement: &PerPlacement<f64>,
        scaled: impl Fn(f64) -> f64,
    ) -> Self {
        let whole = |sum| scaled(sum).ceil() as u64;
        let mut counts = Self {
            layouts: whole(layouts),
            is_estimate: true,
            ..Self::default()
        };
        for ship in constraints.all_placements() {
            counts.by_placement[ship] = whole(by_placement[ship]);
        }
        counts
    }

    pub(super) fn add(&mut self, ships: &[Ship], layouts: u64) {
        self.layouts += layouts;
        for &ship in ships {
            self.by_placement[ship] += layouts;
        }
    }

    /// Divides every count, rounding up so that nothing possible becomes impossible.
    pub(super) fn divided(mut self, constraints: &Constraints, divisor: u64) -> Self {
        self.layouts = self.layouts.div_ceil(divisor);
        for ship in constraints.all_placements() {
            self.by_placement[ship] = self.by_placement[ship].div_ceil(divisor);
        }
        self
    }

    pub(crate) fn by_cell(&self, constraints: &Constraints) -> [u64; Cell::COUNT] {
        let mut counts = [0; Cell::COUNT];
        for ship in constraints.all_placements() {
            for cell in ship.cells().iter() {
                counts[cell.index()] += self.by_placement[ship];
            }
        }
        counts
    }
}
