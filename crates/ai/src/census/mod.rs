//! Counts the layouts that agree with a position. docs/computer.md explains the methods.

mod boats;
mod lanes;
mod sample;
mod sweep;
mod tree;
mod trio;

use engine::{Cell, Cells, Position, Ship};

use crate::{
    berth::PerBerth,
    puzzle::{Puzzle, ships_in},
};

/// The most ships that [`tree`] counts within a shot's budget, on any board.
const FEW_SHIPS: usize = 5;
/// The states that fit in 2 GB, at the worst load of their tables.
const STATES_IN_MEMORY: usize = 2_000_000_000 / sweep::BYTES_PER_STATE;

/// The work that one census may take.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// The states that a sweep may hold.
    states: usize,
    /// The layouts to draw if those don't suffice.
    draws: u32,
}

impl Budget {
    /// For the census that a shot mostly rests on.
    pub const FULL: Self = Self {
        states: 40_000,
        draws: 8_000,
    };
    /// For one that only adjusts it.
    pub const SMALL: Self = Self {
        states: 5_000,
        draws: 1_500,
    };
}

/// How many layouts there are, and how many of them have a ship on each berth.
#[derive(Clone, Default)]
pub(crate) struct Census {
    pub layouts: u64,
    pub by_berth: PerBerth<u64>,
    pub is_estimate: bool,
}

impl Census {
    /// Exact if the budget allows, and else an estimate.
    pub(crate) fn take(puzzle: &Puzzle, budget: Budget) -> Self {
        Self::exact(puzzle, budget.states).unwrap_or_else(|TooLarge| Self::estimate(puzzle, budget))
    }

    pub(crate) fn estimate(puzzle: &Puzzle, budget: Budget) -> Self {
        let Ok(census) = boats::counted_apart(puzzle, |puzzle| {
            Ok::<_, std::convert::Infallible>(sample::estimate(puzzle, budget.draws))
        });
        census
    }

    fn exact(puzzle: &Puzzle, states: usize) -> Result<Self, TooLarge> {
        boats::counted_apart(puzzle, |puzzle| {
            if ships_in(puzzle.afloat) <= FEW_SHIPS {
                Ok(tree::count(puzzle))
            } else {
                sweep::count(puzzle, states)
            }
        })
    }

    fn add(&mut self, ships: &[Ship], layouts: u64) {
        self.layouts += layouts;
        for &ship in ships {
            self.by_berth[ship] += layouts;
        }
    }

    /// Divides every count, rounding up so that nothing possible becomes impossible.
    fn divided(mut self, puzzle: &Puzzle, divisor: u64) -> Self {
        self.layouts = self.layouts.div_ceil(divisor);
        for ship in puzzle.all_berths() {
            self.by_berth[ship] = self.by_berth[ship].div_ceil(divisor);
        }
        self
    }

    pub(crate) fn by_cell(&self, puzzle: &Puzzle) -> [u64; Cell::COUNT] {
        let mut counts = [0; Cell::COUNT];
        for ship in puzzle.all_berths() {
            for cell in ship.cells().iter() {
                counts[cell.index()] += self.by_berth[ship];
            }
        }
        counts
    }
}

/// The exact count of a position. Ships of equal length are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// The ways in which the ships afloat can lie: 0 if the position is impossible.
    pub layouts: u64,
    /// How many of those cover each cell, by [`Cell::index`].
    pub by_cell: [u64; Cell::COUNT],
}

/// The position has too many open ends to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("counting this position would take more than 2 GB of memory")]
pub struct TooLarge;

/// Counts a position exactly: in milliseconds, or in seconds early in a notebook game.
///
/// ```
/// let empty = format!("quick apart {}", ["........"; 8].join("/"));
/// assert_eq!(ai::count(&empty.parse().unwrap()).unwrap().layouts, 3_562_232);
/// ```
pub fn count(position: &Position) -> Result<Count, TooLarge> {
    let puzzle = Puzzle::of(position);
    let census = Census::exact(&puzzle, STATES_IN_MEMORY)?;
    Ok(Count {
        layouts: census.layouts,
        by_cell: census.by_cell(&puzzle),
    })
}

/// Whether any legal fleet gives this position.
pub fn is_possible(position: &Position) -> Result<bool, TooLarge> {
    let puzzle = Puzzle::of(position);
    let reach: Cells = puzzle.all_berths().collect();
    if !reach.covers(puzzle.hits) {
        return Ok(false);
    }
    Ok(sample::finds_a_layout(&puzzle) || Census::exact(&puzzle, STATES_IN_MEMORY)?.layouts > 0)
}

#[cfg(test)]
mod tests {
    use engine::{Chart, Fleet, Spacing};

    use super::*;

    fn empty_board(fleet: Fleet, spacing: Spacing) -> Puzzle {
        Puzzle::of(&Chart::new(fleet, spacing).position())
    }

    #[test]
    fn a_sweep_gives_up_at_its_limit() {
        let puzzle = empty_board(Fleet::Notebook, Spacing::Apart);
        assert_eq!(Census::exact(&puzzle, 1000).err(), Some(TooLarge));
    }

    #[test]
    fn the_three_methods_agree() {
        for &spacing in Spacing::ALL {
            let puzzle = empty_board(Fleet::Quick, spacing);
            let exact = tree::count(&puzzle);
            let swept = sweep::count(&puzzle, usize::MAX).unwrap();
            assert_eq!(swept.by_cell(&puzzle), exact.by_cell(&puzzle));

            let estimate = Census::estimate(&puzzle, Budget::FULL).by_cell(&puzzle);
            for (guess, truth) in estimate.into_iter().zip(exact.by_cell(&puzzle)) {
                assert!(
                    guess.abs_diff(truth) < exact.layouts / 50,
                    "{guess} for {truth}"
                );
            }
        }
    }
}
