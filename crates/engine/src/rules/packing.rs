//! One layout of a fleet, found far sooner than a random one, and much like a similar fleet's.

use super::{Fleet, Layout, Spacing};
use crate::board::{Cell, Heading, Ship};

/// Wider than any board with its margin, so that no ship wraps round.
const STRIDE: u8 = Cell::SIDE + 1;

impl Layout {
    /// The ships packed from the top left corner, if the fleet fits.
    pub fn packed(fleet: Fleet, spacing: Spacing) -> Option<Self> {
        let mut packing = Packing {
            margin: u8::from(spacing == Spacing::Apart),
            left: [0; Ship::LONGEST as usize],
            placed: Vec::new(),
        };
        let side = fleet.size() + packing.margin;
        let mut spare = side * side;
        for &length in fleet.lengths() {
            packing.left[usize::from(length - 1)] += 1;
            spare = spare.checked_sub((length + packing.margin) * (1 + packing.margin))?;
        }
        // The search is slow to find that there is no layout.
        if !fleet.fits(spacing) || !packing.fill(rectangle(side, side), spare) {
            return None;
        }
        let of_length = |length| {
            packing
                .placed
                .iter()
                .filter(move |ship| ship.length() == length)
        };
        let ships = (1..=Ship::LONGEST).rev().flat_map(of_length);
        Self::new(fleet, spacing, ships.copied().collect()).ok()
    }
}

/// Kept apart, a ship takes the water to its right and below it, on a board one cell larger.
struct Packing {
    margin: u8,
    /// How many ships of each length are still to be placed.
    left: [u8; Ship::LONGEST as usize],
    placed: Vec<Ship>,
}

impl Packing {
    /// The first free cell is a ship's corner, or else one of the spare cells.
    fn fill(&mut self, free: u128, spare: u8) -> bool {
        if self.left.iter().all(|&ships| ships == 0) {
            return true;
        }
        let first = free.trailing_zeros() as u8;
        let (column, row) = (first % STRIDE, first / STRIDE);
        for length in (1..=Ship::LONGEST).rev() {
            let kind = usize::from(length - 1);
            let headings = if length == 1 { 1 } else { 2 };
            for heading in Heading::BOTH.into_iter().take(headings) {
                let (columns, rows) = heading.span(length);
                let (columns, rows) = (columns + self.margin, rows + self.margin);
                if self.left[kind] == 0 || column + columns > STRIDE || row + rows > STRIDE {
                    continue;
                }
                let taken = rectangle(columns, rows) << first;
                if taken & !free != 0 {
                    continue;
                }
                self.left[kind] -= 1;
                if self.fill(free - taken, spare) {
                    let ship = Cell::new(column, row).and_then(|at| Ship::new(at, length, heading));
                    self.placed.extend(ship);
                    return true;
                }
                self.left[kind] += 1;
            }
        }
        spare > 0 && self.fill(free & (free - 1), spare - 1)
    }
}

fn rectangle(columns: u8, rows: u8) -> u128 {
    (0..rows).fold(0, |cells, _| cells << STRIDE | ((1 << columns) - 1))
}
