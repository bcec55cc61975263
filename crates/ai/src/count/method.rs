//! Picks the way to count a position. docs/computer.md explains the methods.

use engine::{Cell, Cells, Position};

use super::{
    boats,
    budget::{Budget, Megabytes},
    constraints::{Constraints, ships_in},
    counts::{Counts, TooLarge},
    crowd, sample, sweep, tree,
};

impl Counts {
    /// Exact if the budget allows, and else an estimate.
    pub(crate) fn take(constraints: &Constraints, budget: Budget) -> Self {
        Self::exact(constraints, budget)
            .unwrap_or_else(|TooLarge| Self::estimate(constraints, budget))
    }

    pub(crate) fn estimate(constraints: &Constraints, budget: Budget) -> Self {
        let method = if budget.is_for_crowds {
            crowd::estimate
        } else {
            sample::estimate
        };
        let Ok(counts) = boats::counted_apart(constraints, |constraints| {
            Ok::<_, std::convert::Infallible>(method(constraints, budget.draws))
        });
        counts
    }

    fn exact(constraints: &Constraints, budget: Budget) -> Result<Self, TooLarge> {
        boats::counted_apart(constraints, |constraints| {
            if ships_in(constraints.afloat) <= budget.few_ships {
                Ok(tree::count(constraints))
            } else {
                sweep::count(constraints, budget)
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
/// let count = ai::count(&empty.parse().unwrap(), ai::Megabytes::USUAL);
/// assert_eq!(count.unwrap().layouts, 3_562_232);
/// ```
pub fn count(position: &Position, memory: Megabytes) -> Result<Count, TooLarge> {
    let constraints = Constraints::of(position);
    let counts = Counts::exact(&constraints, Budget::within(memory))?;
    Ok(Count {
        layouts: counts.layouts,
        by_cell: counts.by_cell(&constraints),
    })
}

/// Whether any legal fleet gives this position.
pub fn is_possible(position: &Position, memory: Megabytes) -> Result<bool, TooLarge> {
    let constraints = Constraints::of(position);
    let reach: Cells = constraints.all_placements().collect();
    let has_no_place = |length| constraints.placements(length).next().is_none();
    if !reach.covers(constraints.hits) || constraints.lengths().any(has_no_place) {
        return Ok(false);
    }
    Ok(sample::finds_a_layout(&constraints)
        || Counts::take(&constraints, Budget::CROWDS).layouts > 0
        || Counts::exact(&constraints, Budget::within(memory))?.layouts > 0)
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
        assert_eq!(
            Counts::exact(&constraints, Budget::FULL).err(),
            Some(TooLarge)
        );
    }

    #[test]
    fn the_methods_agree() {
        for &spacing in Spacing::ALL {
            let constraints = empty_board(Fleet::Quick, spacing);
            let exact = tree::count(&constraints);
            let swept = sweep::count(&constraints, Budget::within(Megabytes::USUAL)).unwrap();
            assert_eq!(swept.by_cell(&constraints), exact.by_cell(&constraints));

            for (budget, share) in [(Budget::FULL, 50), (Budget::CROWDS, 35)] {
                let estimate = Counts::estimate(&constraints, budget).by_cell(&constraints);
                for (guess, truth) in estimate.into_iter().zip(exact.by_cell(&constraints)) {
                    assert!(
                        guess.abs_diff(truth) < exact.layouts / share,
                        "{guess} for {truth}"
                    );
                }
            }
        }
    }
}
