//! A soft plan of the whole search: how likely each cell is to be among a few that, together,
//! cross every berth that matters.
//!
//! Choosing such cells is a hitting-set problem. Belief propagation solves a relaxed form of it, in
//! which a cell has a price and a berth left uncrossed has a fine. It finds the checkerboard for a
//! ship of two, and keeps to whichever colour earlier shots have made the shorter search.

use engine::{Cell, Ship};

use crate::berth::LENGTHS;

/// The odds that the plan takes a cell which crosses nothing.
const IDLE_ODDS: f32 = 0.135;
const FIRST_PLEA: f32 = 1.3;
const ROUNDS: u32 = 10;

/// A berth that asks its cells to join the plan.
struct Claim {
    cells: [u8; LENGTHS],
    length: usize,
    /// From 0 if it may as well stay uncrossed, to 1 if it must not.
    urgency: f32,
    /// By how much it multiplies each of its cells' odds.
    pleas: [f32; LENGTHS],
}

/// Each cell's chance of being in the plan, for berths with these fines.
pub(crate) fn plan(fines: &[(Ship, f32)]) -> [f32; Cell::COUNT] {
    let mut claims: Vec<Claim> = fines
        .iter()
        .map(|&(ship, fine)| Claim::new(ship, fine))
        .collect();
    for _ in 0..ROUNDS {
        let odds = odds(&claims);
        claims.iter_mut().for_each(|claim| claim.revise(&odds));
    }
    odds(&claims).map(|odds| odds / (1.0 + odds))
}

fn odds(claims: &[Claim]) -> [f32; Cell::COUNT] {
    let mut odds = [IDLE_ODDS; Cell::COUNT];
    for claim in claims {
        for deck in 0..claim.length {
            odds[usize::from(claim.cells[deck])] *= claim.pleas[deck];
        }
    }
    odds
}

impl Claim {
    fn new(ship: Ship, fine: f32) -> Self {
        let mut cells = [0; LENGTHS];
        for (slot, cell) in cells.iter_mut().zip(ship.cells().iter()) {
            *slot = cell.index() as u8;
        }
        // Close to e to the power of the fine; `exp` differs between platforms.
        let growth = (0..4).fold(1.0, |growth, _| growth * (1.0 + fine / 4.0));
        Self {
            cells,
            length: ship.length().into(),
            urgency: 1.0 - 1.0 / growth,
            pleas: [FIRST_PLEA; LENGTHS],
        }
    }

    /// Pleads with a cell the more, the likelier its other cells are to stay out of the plan.
    fn revise(&mut self, odds: &[f32; Cell::COUNT]) {
        let mut stays_out = [1.0; LENGTHS];
        for (deck, chance) in stays_out.iter_mut().enumerate().take(self.length) {
            *chance = self.pleas[deck] / (self.pleas[deck] + odds[usize::from(self.cells[deck])]);
        }
        let fined = self.urgency * stays_out.iter().product::<f32>();
        for (plea, stays_out) in self.pleas.iter_mut().zip(stays_out).take(self.length) {
            // Half a step at a time, or all cells would swing in and out together.
            *plea = 2.0 / (1.0 / *plea + 1.0 - fined / stays_out);
        }
    }
}
