//! Randomness that depends on the position alone.

use engine::{Cells, Position};
use rand::Rng;
use rand_pcg::Pcg32;

/// A generator seeded by a position's marks, so that equal positions get equal shots.
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn of(position: &Position) -> Self {
        let rules = (position.fleet() as u64) << 1 | position.spacing() as u64;
        let marks = [position.water(), position.hits(), position.untried()];
        let seed = marks
            .map(Cells::bits)
            .into_iter()
            .fold(rules, |seed, bits| {
                scramble(scramble(seed ^ bits as u64) ^ (bits >> 64) as u64)
            });
        Self(Pcg32::new(seed, 0))
    }

    /// A number in `0..bound`. The bounds here are tiny beside 2³², and so is the bias.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }
}

/// Spreads every bit of a word over all of it.
pub(crate) fn scramble(word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = (word ^ word >> 32).wrapping_mul(GOLDEN_RATIO);
    let word = (word ^ word >> 29).wrapping_mul(GOLDEN_RATIO);
    word ^ word >> 32
}
