//! Ways to hide a fleet. Each ship is drawn in proportion to a weight; if the fleet is then
//! illegal, all of it is drawn again.

use ai::hiding::better_layout;
use clap::ValueEnum;
use engine::{Cell, Fleet, Heading, Layout, Ship, Spacing};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use crate::urn::{self, Berth, Urn};

/// The weight of a placement that a hider dislikes.
const RARELY: f64 = 1.0 / 12.0;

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
        // The side, the heading or the spot that this whole fleet favours.
        let whim = rng.random::<u32>();
        let places = self.places(&self.urns(whim), rng);
        let ships = places.iter().map(|place| place.ship).collect();
        Layout::new(self.fleet, self.spacing, ships).expect("the ships keep their spacing")
    }

    /// A custom fleet may be too tight for the hider's way. It is then dealt uniformly, and the
    /// ships that can move go where the hider likes.
    fn places(&self, urns: &[Urn], rng: &mut impl Rng) -> Vec<Berth> {
        const STIRS: u32 = 20;
        let tries = match self.fleet {
            Fleet::Custom(_) => 100_000,
            _ => u64::MAX,
        };
        urn::fleet(urns, tries, rng).unwrap_or_else(|| {
            let layout = Layout::random(self.fleet, self.spacing, rng);
            let ships = layout.ships().iter();
            let mut places: Vec<_> = ships.map(|&ship| Berth::new(ship, self.spacing)).collect();
            (0..STIRS).for_each(|_| urn::stir(urns, &mut places, rng));
            places
        })
    }

    /// One for each ship.
    fn urns(&self, whim: u32) -> Vec<Urn> {
        let spacing = match self.hider {
            Hider::Spaced => Spacing::Apart,
            _ => self.spacing,
        };
        let urn = |&length| {
            let ships = Ship::placements(self.fleet, length);
            Urn::new(ships.map(|ship| (ship, self.weight(ship, whim))), spacing)
        };
        self.fleet.lengths().iter().map(urn).collect()
    }

    fn weight(&self, ship: Ship, whim: u32) -> f64 {
        let size = self.fleet.size();
        let from_sides = |cell: Cell| {
            [
                cell.column(),
                cell.row(),
                size - 1 - cell.column(),
                size - 1 - cell.row(),
            ]
        };
        let depth = |cell| from_sides(cell).into_iter().fold(size, u8::min);
        let all = |holds: &dyn Fn(Cell) -> bool| ship.cells().iter().all(holds);
        let any = |holds: &dyn Fn(Cell) -> bool| ship.cells().iter().any(holds);
        let prefer = |is_liked| if is_liked { 1.0 } else { RARELY };
        let only = |is_allowed| f64::from(u8::from(is_allowed));
        let is_boat = ship.length() == 1;
        match self.hider {
            Hider::Uniform | Hider::Spaced | Hider::Learnt | Hider::Coached => 1.0,
            Hider::Human => ship
                .cells()
                .iter()
                .map(|cell| self.cell_weights[cell.index()])
                .product(),
            Hider::Edge => prefer(all(&|cell| depth(cell) == 0)),
            Hider::Centre => prefer(all(&|cell| depth(cell) > 0)),
            Hider::Packed => only(is_boat || all(&|cell| from_sides(cell)[whim as usize % 4] < 4)),
            Hider::Corners => prefer(any(&|cell| {
                from_sides(cell).iter().filter(|&&lines| lines < 2).count() == 2
            })),
            Hider::Ring => prefer(all(&|cell| depth(cell) == 1)),
            Hider::Diagonal => prefer(any(&|cell| {
                cell.column() == cell.row() || cell.column() + cell.row() == size - 1
            })),
            Hider::Parallel => only(is_boat || ship.heading() == Heading::BOTH[whim as usize % 2]),
            Hider::Huddled => {
                let [column, row] = [whim, whim >> 16].map(|line| (line % u32::from(size)) as u8);
                prefer(all(&|cell| {
                    cell.column().abs_diff(column).max(cell.row().abs_diff(row)) <= 3
                }))
            }
            Hider::Sly => only(
                Some(&ship.length()) != self.fleet.lengths().last()
                    || all(&|cell| depth(cell) == 0),
            ),
        }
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
        let is_stirred = matches!(self.fleet, Fleet::Custom(_))
            || urn::is_crowded(&self.urns(0), &mut rng.clone());
        for round in 1..=ROUNDS {
            // Later rounds draw more fleets, as the error left gets smaller than the noise.
            let covered = self.shares(round * round * 20, is_stirred, &mut rng);
            for index in self.fleet.board().iter().map(Cell::index) {
                // A cell shares its ships with its neighbours, so a full step would overshoot.
                let step = (wanted[index] / covered[index]).sqrt().sqrt();
                self.cell_weights[index] =
                    (self.cell_weights[index] * step).clamp(1.0 / MOST_WEIGHT, MOST_WEIGHT);
            }
        }
    }

    /// Each cell's share of all the decks of so many fleets.
    fn shares(&self, fleets: u32, is_stirred: bool, rng: &mut impl Rng) -> [f64; Cell::COUNT] {
        let urns = self.urns(0);
        let mut covered = [1.0; Cell::COUNT];
        let mut decks = f64::from(self.fleet.board().len());
        let mut places = Vec::new();
        for _ in 0..fleets {
            if is_stirred && !places.is_empty() {
                urn::stir(&urns, &mut places, rng);
            } else {
                places = self.places(&urns, rng);
            }
            for cell in places.iter().flat_map(|place| place.cells.iter()) {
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
            let covered = dealer.shares(100_000, false, &mut Pcg32::seed_from_u64(1));
            for (found, wanted) in covered.into_iter().zip(people_shares(Fleet::Classic)) {
                assert!((found / wanted - 1.0).abs() < 0.06, "{found} for {wanted}");
            }
        }
    }

    #[test]
    fn the_human_hider_does_so_with_a_crowded_fleet_too() {
        let dealer = HiderDealer::new(Hider::Human, Fleet::Notebook, Spacing::Apart);
        let covered = dealer.shares(200_000, true, &mut Pcg32::seed_from_u64(1));
        for (found, wanted) in covered.into_iter().zip(people_shares(Fleet::Notebook)) {
            assert!((found / wanted - 1.0).abs() < 0.06, "{found} for {wanted}");
        }
    }

    #[test]
    fn stirred_fleets_cover_cells_as_dealt_ones_do() {
        let dealer = HiderDealer::new(Hider::Edge, Fleet::Notebook, Spacing::Apart);
        let mut rng = Pcg32::seed_from_u64(1);
        let dealt = dealer.shares(10_000, false, &mut rng);
        for (stirred, dealt) in dealer
            .shares(200_000, true, &mut rng)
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
