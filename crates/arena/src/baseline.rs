//! The well-known methods that the game's players are measured against.

use std::cmp::Reverse;

use engine::{Cell, Cells, Position, Ship};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// How many times more `density` weighs a placement for each hit under it.
const HIT_WEIGHT: u64 = 50;

pub fn random(position: &Position) -> Option<Cell> {
    draw(position, position.untried())
}

pub fn hunt(position: &Position) -> Option<Cell> {
    draw(position, beside_hits(position)).or_else(|| random(position))
}

pub fn parity(position: &Position) -> Option<Cell> {
    let dark = position
        .untried()
        .iter()
        .filter(|cell| (cell.column() + cell.row()) % 2 == 0);
    draw(position, beside_hits(position))
        .or_else(|| draw(position, dark.collect()))
        .or_else(|| random(position))
}

pub fn density(position: &Position) -> Option<Cell> {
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
    // Of equals `max_by_key` takes the last, and the textbook the first.
    untried
        .iter()
        .max_by_key(|cell| (weights[cell.index()], Reverse(*cell)))
}

/// The ends of a line of hits, or else the neighbours of any hit.
fn beside_hits(position: &Position) -> Cells {
    let (hits, untried) = (position.hits(), position.untried());
    let (across, down) = (hits.left_and_right(), hits.above_and_below());
    let ends = ((hits & across).left_and_right() | (hits & down).above_and_below()) & untried;
    if ends.is_empty() {
        (across | down) & untried
    } else {
        ends
    }
}

/// One of the cells, by dice that the position seeds.
fn draw(position: &Position, cells: Cells) -> Option<Cell> {
    let untried = position.untried().bits();
    let mut rng = Pcg32::seed_from_u64((untried >> 64) as u64);
    let mut rng = Pcg32::seed_from_u64(rng.random::<u64>() ^ untried as u64);
    cells
        .iter()
        .nth(rng.random_range(0..cells.len().max(1)) as usize)
}
