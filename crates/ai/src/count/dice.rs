//! Randomness that depends on the position and the plan alone.

use engine::{Cell, Cells, Position, Spacing};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{constraints::Constraints, placements::nth_cell};

/// A generator seeded by a position's marks, so that equal positions get equal shots.
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn of(position: &Position, plan: u32) -> Self {
        let marks = [position.water(), position.hits(), position.untried()];
        Self::seeded(position.spacing(), plan, &marks)
    }

    pub(crate) fn of_constraints(constraints: &Constraints) -> Self {
        Self::seeded(
            constraints.spacing,
            0,
            &[constraints.open, constraints.hits],
        )
    }

    fn seeded(spacing: Spacing, plan: u32, marks: &[Cells]) -> Self {
        let start = scramble(plan.into()) ^ spacing as u64;
        let seed = marks.iter().fold(start, |seed, cells| {
            scramble(scramble(seed ^ cells.bits() as u64) ^ (cells.bits() >> 64) as u64)
        });
        Self(Pcg32::new(seed, 0))
    }

    /// A number in `0..bound`. The bounds here are tiny beside 2³², and so is the bias.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// One of these cells, each as likely.
    pub(crate) fn among(&mut self, cells: Cells) -> Option<Cell> {
        nth_cell(cells, self.below(cells.len()))
    }

    /// A number from 0 up to 1.
    pub(crate) fn share(&mut self) -> f32 {
        const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
        self.below(STEPS) as f32 / STEPS as f32
    }
}

/// Spreads every bit of a word over all of it.
fn scramble(word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = (word ^ word >> 32).wrapping_mul(GOLDEN_RATIO);
    let word = (word ^ word >> 29).wrapping_mul(GOLDEN_RATIO);
    word ^ word >> 32
}
