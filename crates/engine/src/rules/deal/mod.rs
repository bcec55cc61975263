//! Uniform layouts, however tight the fleet.
//!
//! Whole fleets are proposed until one is legal, and every legal layout is proposed equally often.
//! At first each ship is drawn on its own. After too many rejections, proposals come from a sweep
//! that counts the arrangements in which no two ships share a cell of a lattice, and then from a
//! denser lattice. It uses integers alone and waits by a count, so a seed gives the same layout
//! natively and in wasm. The slowest fleets take about 0.1 s.

mod lattice;
mod sweep;
#[cfg(test)]
mod tests;

use rand::{Rng, RngExt};

use self::{lattice::Lattice, sweep::Sweep};
use super::{Fleet, Layout, Spacing};
use crate::board::{Cells, Ship};

/// Draws layouts of one fleet, each uniformly from all legal ones.
///
/// It proposes whole fleets until one is legal. Every legal layout is proposed as often as any
/// other, so it may change to better proposals when it has waited too long. It keeps what it has
/// counted for them, which makes later deals of a tight fleet quicker than the first.
pub struct Dealer {
    fleet: Fleet,
    spacing: Spacing,
    /// Where each ship can lie.
    spots: Vec<Vec<Spot>>,
    /// The sweeps that are still to be tried.
    lattices: &'static [Lattice],
    sweep: Option<Sweep>,
}

/// A ship and the cells that it takes up. Two ships are too close just where these meet.
#[derive(Clone, Copy)]
struct Spot {
    ship: Ship,
    room: Cells,
}

impl Dealer {
    /// # Panics
    /// If the fleet does not [fit](Fleet::fits). No reader of a format returns such a one.
    pub fn new(fleet: Fleet, spacing: Spacing) -> Self {
        assert!(fleet.fits(spacing), "the fleet must fit");
        let spot = |ship: Ship| Spot {
            ship,
            room: match spacing {
                Spacing::Apart => ship.cells().with_margin(),
                Spacing::Touching => ship.cells(),
            },
        };
        let spots = |&length: &u8| Ship::placements(fleet, length).map(spot).collect();
        Self {
            fleet,
            spacing,
            spots: fleet.lengths().iter().map(spots).collect(),
            lattices: Lattice::series(fleet, spacing),
            sweep: None,
        }
    }

    pub fn deal(&mut self, rng: &mut dyn Rng) -> Layout {
        let mut ships = vec![self.spots[0][0].ship; self.spots.len()];
        loop {
            if (0..self.patience()).any(|_| self.propose(&mut ships, rng).is_some()) {
                let layout = Layout::new(self.fleet, self.spacing, ships);
                return layout.expect("rooms that don't meet are legal");
            }
            self.refine();
        }
    }

    /// The proposals to try before the next sweep: they take about as long as it would.
    fn patience(&self) -> u32 {
        match &self.sweep {
            None => 256 << self.fleet.size(),
            Some(sweep) => 20_000 + 3 * sweep.states(),
        }
    }

    fn refine(&mut self) {
        if let [lattice, finer @ ..] = self.lattices {
            self.lattices = finer;
            self.sweep = Some(Sweep::new(&self.spots, *lattice, self.fleet.size()));
        }
    }

    /// Gives up at the first two ships that are too close. Redrawing only the second would favour
    /// layouts that leave it little room.
    fn propose(&self, ships: &mut [Ship], rng: &mut dyn Rng) -> Option<()> {
        let (swept, mut taken) = match &self.sweep {
            Some(sweep) => (sweep.ships(), sweep.propose(ships, rng)?),
            None => (0, Cells::NONE),
        };
        // Touching ships leave a boat as many cells wherever they lie. Without a sweep it is not
        // worth it, and would change the layouts of known seeds.
        let redraws_boats = self.spacing == Spacing::Touching && self.sweep.is_some();
        for (ship, spots) in ships.iter_mut().zip(&self.spots).skip(swept) {
            let spot = loop {
                let spot = &spots[rng.random_range(0..spots.len() as u32) as usize];
                if !taken.meets(spot.room) {
                    break spot;
                }
                if !(redraws_boats && spot.ship.length() == 1) {
                    return None;
                }
            };
            *ship = spot.ship;
            taken |= spot.room;
        }
        Some(())
    }
}
