//! Адмирал's belief: every hider's, each weighed by how well it explains this game's marks.
//!
//! A bias tilts the chances of the placements ship by ship. That ignores how the ships would crowd
//! each other, but makes a bias cost microseconds instead of a count.

use engine::{Position, Ship};

use super::{
    habit::Habit,
    hider::{Family, Rule},
};
use crate::count::{Belief, Budget, Counts, LENGTHS, PerPlacement};

pub(crate) struct Mixture {
    pub belief: Belief,
    /// A habit that the marks make likelier than not.
    pub suspicion: Option<Habit>,
}

/// The sums so far, over the hiders.
#[derive(Default)]
struct Blend {
    total: f32,
    by_placement: PerPlacement<f32>,
    by_habit: Vec<(Habit, f32)>,
}

impl Mixture {
    /// Takes the position's count, and the uniform belief that follows from it. The budget is for
    /// each stricter rule's count. A fleet too tight for any habit has no mixture.
    pub fn of(
        families: &[Family],
        position: &Position,
        counts: &Counts,
        uniform: &Belief,
        budget: Budget,
    ) -> Option<Self> {
        let mut blend = Blend::default();
        for family in families {
            if family.rule == Rule::Free {
                // An estimate may have come upon no layout, but there is one.
                blend.add(family, position, uniform, counts.layouts.max(1));
            } else if let Some(constraints) = family.rule.constraints(position) {
                let counts = Counts::take(&constraints, budget);
                if counts.layouts > 0 {
                    blend.add(
                        family,
                        position,
                        &Belief::uniform(&constraints, &counts),
                        counts.layouts,
                    );
                }
            }
        }

        let chance = |&(ship, _): &(Ship, f32)| (ship, blend.by_placement[ship] / blend.total);
        let is_likely = |&habit: &Habit| {
            let alike = blend.by_habit.iter().filter(|&&(other, _)| other == habit);
            alike.map(|(_, weight)| weight).sum::<f32>() > blend.total / 2.0
        };
        (blend.total > 0.0).then(|| Self {
            belief: Belief {
                placements: uniform.placements.iter().map(chance).collect(),
            },
            suspicion: blend
                .by_habit
                .iter()
                .map(|&(habit, _)| habit)
                .find(is_likely),
        })
    }
}

impl Blend {
    /// Adds every hider of a family, whose rule leaves so many layouts.
    fn add(&mut self, family: &Family, position: &Position, uniform: &Belief, layouts: u64) {
        // The hit ships form one group, and the others a group for each length.
        let group = |ship: Ship| {
            if ship.cells().meets(position.hits()) {
                0
            } else {
                usize::from(ship.length())
            }
        };
        let placements: Vec<_> = uniform
            .placements
            .iter()
            .map(|&(ship, chance)| (ship, chance, group(ship)))
            .collect();
        let mut ships = [0.0; LENGTHS + 1];
        for &(_, chance, group) in &placements {
            ships[group] += chance;
        }
        let shares: Vec<_> = placements
            .iter()
            .map(|&(_, chance, group)| chance / ships[group])
            .collect();

        for hider in &family.hiders {
            let mut mean_liking = [0.0; LENGTHS + 1];
            for (&(ship, _, group), share) in placements.iter().zip(&shares) {
                mean_liking[group] += share * hider.liking[ship];
            }
            let sunk = position.sunk().iter().map(|&ship| hider.liking[ship]);
            let afloat = mean_liking
                .into_iter()
                .zip(ships)
                .map(|(mean, ships)| power(mean, ships));
            let weight = hider.prior
                * (layouts as f32 / family.layouts)
                * sunk.chain(afloat).product::<f32>();

            self.total += weight;
            self.by_habit.extend(
                hider
                    .habits
                    .into_iter()
                    .flatten()
                    .map(|habit| (habit, weight)),
            );
            let scale = mean_liking.map(|mean| weight / mean);
            for &(ship, chance, group) in &placements {
                self.by_placement[ship] += scale[group] * chance * hider.liking[ship];
            }
        }
    }
}

/// The mean of `base` to a whole power that is on average `exponent`.
fn power(base: f32, exponent: f32) -> f32 {
    let whole = exponent as u8;
    (0..whole).fold(
        1.0 + (exponent - f32::from(whole)) * (base - 1.0),
        |product, _| product * base,
    )
}
