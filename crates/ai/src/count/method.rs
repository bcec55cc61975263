//! Picks the way to count a position. docs/computer.md explains the methods.

use engine::{Cell, Cells, Position};

use super::{
    boats,
    constraints::{Constraints, ships_in},
    counts::{Counts, TooLarge},
    sample, sweep, tree,
};

/// The most ships that [`tree`] counts within a shot's budget, on any board.
const FEW_SHIPS: usize = 5;
/// The states that fit in 2 GB, at the worst load of their tables.
const STATES_IN_MEMORY: usize = 2_000_000_000 / sweep::BYTES_PER_STATE;

/// The work that one count may take.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// The states that a sweep may hold.
    states: usize,
    /// The layouts to draw if those don't suffice.
    draws: u32,
}

impl Budget {
    /// For the count that a shot mostly rests on.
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

impl Counts {
    /// Exact if the budget allows, and else an estimate.
    pub(crate) fn take(constraints: &Constraints, budget: Budget) -> Self {
        Self::exact(constraints, budget.states)
            .unwrap_or_else(|TooLarge| Self::estimate(constraints, budget))
    }

    pub(crate) fn estimate(constraints: &Constraints, budget: Budget) -> Self {
        let Ok(counts) = boats::counted_apart(constraints, |constraints| {
            Ok::<_, std::convert::Infallible>(sample::estimate(constraints, budget.draws))
        });
        counts
    }

    fn exact(constraints: &Constraints, states: usize) -> Result<Self, TooLarge> {
        boats::counted_apart(constraints, |constraints| {
            if ships_in(constraints.afloat) <= FEW_SHIPS {
                Ok(tree::count(constraints))
            } else {
                sweep::count(constraints, states)
            }
        })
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

/// Counts a position exactly: in milliseconds, or in seconds early in a notebook game.
///
/// ```
/// let empty = format!("quick apart {}", ["........"; 8].join("/"));
/// assert_eq!(ai::count(&empty.parse().unwrap()).unwrap().layouts, 3_562_232);
/// ```
pub fn count(position: &Position) -> Result<Count, TooLarge> {
    let constraints = Constraints::of(position);
    let counts = Counts::exact(&constraints, STATES_IN_MEMORY)?;
    Ok(Count {
        layouts: counts.layouts,
        by_cell: counts.by_cell(&constraints),
    })
}

/// Whether any legal fleet gives this position.
pub fn is_possible(position: &Position) -> Result<bool, TooLarge> {
    let constraints = Constraints::of(position);
    let reach: Cells = constraints.all_placements().collect();
    if !reach.covers(constraints.hits) {
        return Ok(false);
    }
    Ok(sample::finds_a_layout(&constraints)
        || Counts::exact(&constraints, STATES_IN_MEMORY)?.layouts > 0)
}

#[cfg(test)]
mod tests {
    use engine::{Chart, Fleet, Spacing};

    use super::*;

    fn empty_board(fleet: Fleet, spacing: Spacing) -> Constraints {
        Constraints::of(&Chart::new(fleet, spacing).position())
    }

    #[test]
    fn a_sweep_gives_up_at_its_limit() {
        let constraints = empty_board(Fleet::Notebook, Spacing::Apart);
        assert_eq!(Counts::exact(&constraints, 1000).err(), Some(TooLarge));
    }

    #[test]
    fn the_three_methods_agree() {
        for &spacing in Spacing::ALL {
            let constraints = empty_board(Fleet::Quick, spacing);
            let exact = tree::count(&constraints);
            let swept = sweep::count(&constraints, usize::MAX).unwrap();
            assert_eq!(swept.by_cell(&constraints), exact.by_cell(&constraints));

            let estimate = Counts::estimate(&constraints, Budget::FULL).by_cell(&constraints);
            for (guess, truth) in estimate.into_iter().zip(exact.by_cell(&constraints)) {
                assert!(
                    guess.abs_diff(truth) < exact.layouts / 50,
                    "{guess} for {truth}"
                );
            }
        }
    }
}
