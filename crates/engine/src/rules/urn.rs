//! Fleets whose ships are drawn in proportion to a weight. If a fleet is illegal, all of it is drawn
//! again. A crowded one takes millions of draws, so all that a draw needs is worked out beforehand.

use rand::{Rng, RngExt};

use super::{Fleet, Layout, Spacing};
use crate::board::{Cells, Ship};

/// A power of two, so that a slice's bounds are exact.
const SLICES: usize = 1024;

#[derive(Clone, Copy)]
struct Berth {
    ship: Ship,
    cells: Cells,
    /// Where no other ship may then lie.
    claim: Cells,
}

impl Berth {
    fn new(ship: Ship, spacing: Spacing) -> Self {
        let cells = ship.cells();
        let claim = spacing.claim(cells);
        Self { ship, cells, claim }
    }
}

struct Urn {
    places: Vec<Berth>,
    /// The running total of the places' weights.
    totals: Vec<f64>,
    /// For each equal slice of the whole weight, the first place that reaches into it.
    firsts: Vec<usize>,
}

impl Urn {
    fn new(weighed: impl Iterator<Item = (Ship, f64)>, spacing: Spacing) -> Self {
        let (mut places, mut totals, mut whole) = (Vec::new(), Vec::new(), 0.0);
        for (ship, weight) in weighed {
            places.push(Berth::new(ship, spacing));
            whole += weight;
            totals.push(whole);
        }
        let firsts = (0..SLICES)
            .map(|slice| slice as f64 / SLICES as f64 * whole)
            .map(|start| totals.partition_point(|&total| total <= start))
            .collect();
        Self {
            places,
            totals,
            firsts,
        }
    }

    fn draw(&self, rng: &mut impl Rng) -> &Berth {
        let share = rng.random::<f64>();
        let point = share * self.totals[self.totals.len() - 1];
        let mut index = self.firsts[(share * SLICES as f64) as usize];
        while self.totals[index] <= point {
            index += 1;
        }
        &self.places[index]
    }
}

/// An urn for each ship of a fleet.
pub struct Urns {
    fleet: Fleet,
    spacing: Spacing,
    urns: Vec<Urn>,
}

impl Urns {
    /// `kept` is the spacing that the ships keep, which may be wider than the rules ask.
    pub fn new(
        fleet: Fleet,
        spacing: Spacing,
        kept: Spacing,
        weight: impl Fn(Ship) -> f64,
    ) -> Self {
        let urn = |&length| {
            let ships = Ship::placements(fleet, length);
            Urn::new(ships.map(|ship| (ship, weight(ship))), kept)
        };
        let urns = fleet.lengths().iter().map(urn).collect();
        Self {
            fleet,
            spacing,
            urns,
        }
    }

    /// A custom fleet may be too tight for the weights. It is then dealt uniformly, and the ships
    /// that can move go where the weights say.
    pub fn deal(&self, rng: &mut impl Rng) -> Layout {
        const STIRS: u32 = 20;
        let tries = match self.fleet {
            Fleet::Custom(_) => 100_000,
            _ => u64::MAX,
        };
        let mut places = Vec::new();
        if (0..tries).any(|_| self.try_fleet(&mut places, rng)) {
            return self.layout(&places);
        }
        let uniform = Layout::random(self.fleet, self.spacing, rng);
        (0..STIRS).fold(uniform, |layout, _| self.stirred(&layout, rng))
    }

    /// Whether fewer than one try in a hundred gives a legal fleet.
    pub fn is_crowded(&self, rng: &mut impl Rng) -> bool {
        let mut places = Vec::new();
        let legal = (0..10_000).filter(|_| self.try_fleet(&mut places, rng));
        legal.count() < 100
    }

    /// Offers each ship some new places, and moves it to those that are free. Fleets stirred one
    /// from another come up as often as dealt ones, at a cost that crowding does not raise.
    pub fn stirred(&self, layout: &Layout, rng: &mut impl Rng) -> Layout {
        const OFFERS: u32 = 12;
        let ships = layout.ships().iter();
        let mut places: Vec<_> = ships.map(|&ship| Berth::new(ship, self.spacing)).collect();
        for (index, urn) in self.urns.iter().enumerate() {
            let others = places[..index].iter().chain(&places[index + 1..]);
            let claimed = others.fold(Cells::NONE, |claimed, other| claimed | other.claim);
            for _ in 0..OFFERS {
                let place = urn.draw(rng);
                if !claimed.meets(place.cells) {
                    places[index] = *place;
                }
            }
        }
        self.layout(&places)
    }

    /// Fills `places` from the urns in turn, and gives up at the first clash.
    fn try_fleet(&self, places: &mut Vec<Berth>, rng: &mut impl Rng) -> bool {
        places.clear();
        let mut claimed = Cells::NONE;
        for urn in &self.urns {
            let place = urn.draw(rng);
            if claimed.meets(place.cells) {
                return false;
            }
            claimed |= place.claim;
            places.push(*place);
        }
        true
    }

    fn layout(&self, places: &[Berth]) -> Layout {
        let ships = places.iter().map(|place| place.ship).collect();
        Layout::new(self.fleet, self.spacing, ships).expect("the ships keep their spacing")
    }
}
