//! Адмирал's belief: every hider's, each weighed by how well it explains this game's marks.
//!
//! A taste tilts the chances of the berths ship by ship. That ignores how the ships would crowd
//! each other, but makes a taste cost microseconds instead of a census.

use engine::{Position, Ship};

use crate::{
    Habit,
    belief::Belief,
    berth::{LENGTHS, PerBerth},
    census::{Budget, Census},
    hider::{Rule, School},
};

pub(crate) struct Mixture {
    pub belief: Belief,
    /// A habit that the marks make likelier than not.
    pub suspicion: Option<Habit>,
}

/// The sums so far, over the hiders.
#[derive(Default)]
struct Blend {
    total: f32,
    by_berth: PerBerth<f32>,
    by_habit: Vec<(Habit, f32)>,
}

impl Mixture {
    /// Takes the position's census, and the uniform belief that follows from it.
    pub fn of(position: &Position, census: &Census, uniform: &Belief) -> Self {
        let mut blend = Blend::default();
        for school in School::all(position) {
            if school.rule == Rule::Free {
                // An estimate may have come upon no layout, but there is one.
                blend.add(school, position, uniform, census.layouts.max(1));
            } else if let Some(puzzle) = school.rule.puzzle(position) {
                let census = Census::take(&puzzle, Budget::SMALL);
                if census.layouts > 0 {
                    blend.add(
                        school,
                        position,
                        &Belief::uniform(&puzzle, &census),
                        census.layouts,
                    );
                }
            }
        }

        let chance = |&(ship, _): &(Ship, f32)| (ship, blend.by_berth[ship] / blend.total);
        let is_likely = |&habit: &Habit| {
            let alike = blend.by_habit.iter().filter(|&&(other, _)| other == habit);
            alike.map(|(_, weight)| weight).sum::<f32>() > blend.total / 2.0
        };
        Self {
            belief: Belief {
                berths: uniform.berths.iter().map(chance).collect(),
            },
            suspicion: blend
                .by_habit
                .iter()
                .map(|&(habit, _)| habit)
                .find(is_likely),
        }
    }
}

impl Blend {
    /// Adds every hider of a school, whose rule leaves so many layouts.
    fn add(&mut self, school: &School, position: &Position, uniform: &Belief, layouts: u64) {
        // The hit ships form one group, and the others a group for each length.
        let group = |ship: Ship| {
            if ship.cells().meets(position.hits()) {
                0
            } else {
                usize::from(ship.length())
            }
        };
        let berths: Vec<_> = uniform
            .berths
            .iter()
            .map(|&(ship, chance)| (ship, chance, group(ship)))
            .collect();
        let mut ships = [0.0; LENGTHS + 1];
        for &(_, chance, group) in &berths {
            ships[group] += chance;
        }
        let shares: Vec<_> = berths
            .iter()
            .map(|&(_, chance, group)| chance / ships[group])
            .collect();

        for hider in &school.hiders {
            let mut mean_liking = [0.0; LENGTHS + 1];
            for (&(ship, _, group), share) in berths.iter().zip(&shares) {
                mean_liking[group] += share * hider.liking[ship];
            }
            let sunk = position.sunk().iter().map(|&ship| hider.liking[ship]);
            let afloat = mean_liking
                .into_iter()
                .zip(ships)
                .map(|(mean, ships)| power(mean, ships));
            let weight = hider.prior
                * (layouts as f32 / school.layouts)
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
            for &(ship, chance, group) in &berths {
                self.by_berth[ship] += scale[group] * chance * hider.liking[ship];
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
