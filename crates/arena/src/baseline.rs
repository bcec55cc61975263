//! The well-known methods that the game's players are measured against.

use std::cmp::Reverse;

use ai::Player;
use engine::{Cell, Cells, Position, Ship};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// How many times more `density` weighs a placement for each hit under it.
const HIT_WEIGHT: u64 = 50;

/// A turn. Each method fills it cell by cell, from the untried ones that are still free.
pub struct Baseline<'a> {
    pub position: &'a Position,
    pub plan: u32,
    pub shots: u32,
}

impl Baseline<'_> {
    pub fn random(&self) -> Option<Cells> {
        self.drawn(&[])
    }

    pub fn hunt(&self) -> Option<Cells> {
        self.drawn(&beside_hits(self.position))
    }

    pub fn parity(&self) -> Option<Cells> {
        let cells = self.position.untried().iter();
        let dark = cells.filter(|cell| (cell.column() + cell.row()) % 2 == 0);
        let [ends, neighbours] = beside_hits(self.position);
        self.drawn(&[ends, neighbours, dark.collect()])
    }

    pub fn density(&self) -> Option<Cells> {
        let weights = density(self.position);
        self.greatest(|cell| weights[cell.index()])
    }

    pub fn likeliest(&self) -> Option<Cells> {
        let odds = ai::explain(Player::Admiral, self.position)?.odds?;
        self.greatest(|cell| odds.chance(cell).into())
    }

    fn greatest(&self, weight: impl Fn(Cell) -> u64) -> Option<Cells> {
        // Of equals `max_by_key` takes the last, and the textbook the first.
        self.salvo(|free| {
            free.iter()
                .max_by_key(|&cell| (weight(cell), Reverse(cell)))
        })
    }

    /// Draws from the first of the sets that has a free cell, or else from all. The free cells and
    /// the plan seed the dice.
    fn drawn(&self, sets: &[Cells]) -> Option<Cells> {
        self.salvo(|free| {
            let mut sets = sets.iter().map(|&cells| cells & free);
            let cells = sets.find(|cells| !cells.is_empty()).unwrap_or(free);
            let mut rng =
                Pcg32::seed_from_u64((free.bits() >> 64) as u64 ^ u64::from(self.plan) << 32);
            let mut rng = Pcg32::seed_from_u64(rng.random::<u64>() ^ free.bits() as u64);
            (cells.iter()).nth(rng.random_range(0..cells.len()) as usize)
        })
    }

    fn salvo(&self, next: impl Fn(Cells) -> Option<Cell>) -> Option<Cells> {
        let untried = self.position.untried();
        (0..self.shots.min(untried.len())).try_fold(Cells::NONE, |aimed, _| {
            Some(aimed | next(untried - aimed)?.into())
        })
    }
}

fn density(position: &Position) -> [u64; Cell::COUNT] {
    let (hits, untried) = (position.hits(), position.untried());
    let mut weights = [0; Cell::COUNT];
    for &length in position.afloat() {
        for cells in Ship::placements(position.fleet(), length).map(Ship::cells) {
            if (hits | untried).covers(cells)
                && !position.spacing().claim(cells).meets(hits - cells)
            {
                for cell in (cells - hits).iter() {
                    weights[cell.index()] += HIT_WEIGHT.pow((cells & hits).len());
                }
            }
        }
    }
    weights
}

/// The ends of the lines of hits, and the neighbours of any hit.
fn beside_hits(position: &Position) -> [Cells; 2] {
    let hits = position.hits();
    let (across, down) = (hits.left_and_right(), hits.above_and_below());
    let ends = (hits & across).left_and_right() | (hits & down).above_and_below();
    [ends, across | down]
}
