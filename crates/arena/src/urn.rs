//! Draws one ship's place in proportion to a weight. A crowded fleet takes millions of draws, so
//! all that a draw needs is worked out beforehand.

use engine::{Cells, Ship, Spacing};
use rand::{Rng, RngExt};

/// A power of two, so that a slice's bounds are exact.
const SLICES: usize = 1024;

#[derive(Clone, Copy)]
pub struct Berth {
    pub ship: Ship,
    pub cells: Cells,
    /// Where no other ship may then lie.
    pub claim: Cells,
}

impl Berth {
    pub fn new(ship: Ship, spacing: Spacing) -> Self {
        let cells = ship.cells();
        let claim = spacing.claim(cells);
        Self { ship, cells, claim }
    }
}

pub struct Urn {
    places: Vec<Berth>,
    /// The running total of the places' weights.
    totals: Vec<f64>,
    /// For each equal slice of the whole weight, the first place that reaches into it.
    firsts: Vec<usize>,
}

impl Urn {
    pub fn new(weighed: impl Iterator<Item = (Ship, f64)>, spacing: Spacing) -> Self {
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

    pub fn draw(&self, rng: &mut impl Rng) -> &Berth {
        let share = rng.random::<f64>();
        let point = share * self.totals[self.totals.len() - 1];
        let mut index = self.firsts[(share * SLICES as f64) as usize];
        while self.totals[index] <= point {
            index += 1;
        }
        &self.places[index]
    }
}

/// Fills `places` from the urns in turn, and gives up at the first clash.
fn try_fleet(urns: &[Urn], places: &mut Vec<Berth>, rng: &mut impl Rng) -> bool {
    places.clear();
    let mut claimed = Cells::NONE;
    for urn in urns {
        let place = urn.draw(rng);
        if claimed.meets(place.cells) {
            return false;
        }
        claimed |= place.claim;
        places.push(*place);
    }
    true
}

/// The first legal fleet, if so many tries give one.
pub fn fleet(urns: &[Urn], tries: u64, rng: &mut impl Rng) -> Option<Vec<Berth>> {
    let mut places = Vec::new();
    let is_found = (0..tries).any(|_| try_fleet(urns, &mut places, rng));
    is_found.then_some(places)
}

/// Whether fewer than one try in a hundred gives a legal fleet.
pub fn is_crowded(urns: &[Urn], rng: &mut impl Rng) -> bool {
    let mut places = Vec::new();
    let legal = (0..10_000).filter(|_| try_fleet(urns, &mut places, rng));
    legal.count() < 100
}

/// Offers each ship some new places, and moves it to those that are free. Fleets stirred one from
/// another come up as often as from [`fleet`], at a cost that crowding does not raise.
pub fn stir(urns: &[Urn], places: &mut [Berth], rng: &mut impl Rng) {
    const OFFERS: u32 = 12;
    for (index, urn) in urns.iter().enumerate() {
        let others = places[..index].iter().chain(&places[index + 1..]);
        let claimed = others.fold(Cells::NONE, |claimed, other| claimed | other.claim);
        for _ in 0..OFFERS {
            let place = urn.draw(rng);
            if !claimed.meets(place.cells) {
                places[index] = *place;
            }
        }
    }
}
