//! Ways to hide a fleet: the engine's habits, and those that only tournaments need.

use ai::hiding::better_layout;
use clap::ValueEnum;
use engine::{Cell, Fleet, Hiding, Layout, Ship, Spacing, Urns};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use crate::report::name_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hider {
    /// Every layout alike
    Uniform,
    /// Covers each cell as often as people's fleets do
    Human,
    /// Prefers ships that lie wholly on the rim
    Edge,
    /// Prefers ships with no cell on the rim
    Centre,
    /// Within four lines of one side
    Packed,
    /// Keeps the ships apart although they may touch
    Spaced,
    /// Prefers ships that reach into a corner's four cells
    Corners,
    /// Prefers ships one step in from the rim
    Ring,
    /// Prefers ships that cross a diagonal
    Diagonal,
    /// Every ship heads the same way
    Parallel,
    /// Prefers ships within three steps of one random cell
    Huddled,
    /// The shortest ships on the rim, the others anywhere
    Sly,
    /// Learns over ten matches where this shooter looks last
    Learnt,
    /// What the game offers after testing a fleet
    Coached,
}

impl Hider {
    fn habit(self) -> Option<Hiding> {
        name_of(&self).parse().ok()
    }
}

/// A hider, ready for one set of rules.
pub struct HiderDealer {
    pub hider: Hider,
    fleet: Fleet,
    spacing: Spacing,
    cell_weights: [f64; Cell::COUNT],
}

impl HiderDealer {
    pub fn new(hider: Hider, fleet: Fleet, spacing: Spacing) -> Self {
        let mut dealer = Self {
            hider,
            fleet,
            spacing,
            cell_weights: [1.0; Cell::COUNT],
        };
        if hider == Hider::Human {
            dealer.fit_to_people();
        }
        dealer
    }

    pub fn deal(&self, rng: &mut impl Rng) -> Layout {
        if self.hider == Hider::Coached {
            let offer = better_layout(self.fleet, self.spacing, rng.random(), async || {});
            return pollster::block_on(offer);
        }
        if let Some(habit) = self.hider.habit() {
            return habit.deal(self.fleet, self.spacing, rng);
        }
        // A habit draws its whim here, and a seed gives these hiders the same fleets as ever.
        rng.next_u32();
        self.urns().deal(rng)
    }

    fn urns(&self) -> Urns {
        let weight = |ship: Ship| {
            let cells = ship.cells().iter();
            cells.map(|cell| self.cell_weights[cell.index()]).product()
        };
        Urns::new(self.fleet, self.spacing, self.spacing, weight)
    }

    /// Scales each cell's weight until fleets cover it as people's do.
    fn fit_to_people(&mut self) {
        const ROUNDS: u32 = 40;
        // A tight fleet can't lie as people's do, and would drive the weights apart without end.
        const MOST_WEIGHT: f64 = 16.0;
        let wanted = people_shares(self.fleet);
        let mut rng = Pcg32::seed_from_u64(0);
        // The fit takes 440,000 fleets, and a crowded one takes thousands of tries to deal afresh.
        // A custom one may grow crowded as the weights change.
        let is_stirred =
            matches!(self.fleet, Fleet::Custom(_)) || self.urns().is_crowded(&mut rng.clone());
        for round in 1..=ROUNDS {
            // Later rounds draw more fleets, as the error left gets smaller than the noise.
            let covered = self.shares(&self.urns(), round * round * 20, is_stirred, &mut rng);
            for index in self.fleet.board().iter().map(Cell::index) {
                // A cell shares its ships with its neighbours, so a full step would overshoot.
                let step = (wanted[index] / covered[index]).sqrt().sqrt();
                self.cell_weights[index] =
                    (self.cell_weights[index] * step).clamp(1.0 / MOST_WEIGHT, MOST_WEIGHT);
            }
        }
    }

    /// Each cell's share of all the decks of so many fleets.
    fn shares(
        &self,
        urns: &Urns,
        fleets: u32,
        is_stirred: bool,
        rng: &mut impl Rng,
    ) -> [f64; Cell::COUNT] {
        let mut covered = [1.0; Cell::COUNT];
        let mut decks = f64::from(self.fleet.board().len());
        let mut last = None;
        for _ in 0..fleets {
            let layout = match &last {
                Some(last) if is_stirred => urns.stirred(last, rng),
                _ => urns.deal(rng),
            };
            for cell in last.insert(layout).cells().iter() {
                covered[cell.index()] += 1.0;
                decks += 1.0;
            }
        }
        covered.map(|count| count / decks)
    }
}

/// Each cell's share of the decks that people placed. A smaller board drops the middle lines.
fn people_shares(fleet: Fleet) -> [f64; Cell::COUNT] {
    let counts: Vec<f64> = include_str!("../../../data/human-placement.csv")
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter_map(|count| count.parse().ok())
        .collect();
    let stretched = |line: u8| {
        usize::from(if line < fleet.size() / 2 {
            line
        } else {
            line + Cell::SIDE - fleet.size()
        })
    };
    let mut shares = [0.0; Cell::COUNT];
    for cell in fleet.board().iter() {
        shares[cell.index()] =
            counts[stretched(cell.row()) * usize::from(Cell::SIDE) + stretched(cell.column())];
    }
    let total: f64 = shares.iter().sum();
    shares.map(|count| count / total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_human_hider_covers_cells_as_people_do() {
        for &spacing in Spacing::ALL {
            let dealer = HiderDealer::new(Hider::Human, Fleet::Classic, spacing);
            let covered =
                dealer.shares(&dealer.urns(), 100_000, false, &mut Pcg32::seed_from_u64(1));
            for (found, wanted) in covered.into_iter().zip(people_shares(Fleet::Classic)) {
                assert!((found / wanted - 1.0).abs() < 0.06, "{found} for {wanted}");
            }
        }
    }

    #[test]
    fn the_human_hider_does_so_with_a_crowded_fleet_too() {
        let dealer = HiderDealer::new(Hider::Human, Fleet::Notebook, Spacing::Apart);
        let covered = dealer.shares(&dealer.urns(), 200_000, true, &mut Pcg32::seed_from_u64(1));
        for (found, wanted) in covered.into_iter().zip(people_shares(Fleet::Notebook)) {
            assert!((found / wanted - 1.0).abs() < 0.06, "{found} for {wanted}");
        }
    }

    #[test]
    fn stirred_fleets_cover_cells_as_dealt_ones_do() {
        let dealer = HiderDealer::new(Hider::Edge, Fleet::Notebook, Spacing::Apart);
        let mut rng = Pcg32::seed_from_u64(1);
        let weights = Hiding::Edge.weights(dealer.fleet, 0);
        let urns = Urns::new(dealer.fleet, dealer.spacing, dealer.spacing, weights);
        let dealt = dealer.shares(&urns, 10_000, false, &mut rng);
        for (stirred, dealt) in dealer
            .shares(&urns, 200_000, true, &mut rng)
            .into_iter()
            .zip(dealt)
        {
            assert!((stirred - dealt).abs() < 0.001, "{stirred} for {dealt}");
        }
    }

    #[test]
    fn a_packed_fleet_keeps_within_four_lines_of_a_side() {
        let dealer = HiderDealer::new(Hider::Packed, Fleet::Classic, Spacing::Apart);
        let mut rng = Pcg32::seed_from_u64(1);
        for cells in (0..50).map(|_| dealer.deal(&mut rng).cells()) {
            let keeps_to = |line: fn(Cell) -> u8| {
                cells.iter().all(|cell| line(cell) < 4) || cells.iter().all(|cell| line(cell) > 5)
            };
            assert!(keeps_to(Cell::row) || keeps_to(Cell::column));
        }
    }
}
