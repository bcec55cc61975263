//! The search set: how likely each cell is to be among a few that, together,
//! cross every placement that matters.
//!
//! Choosing such cells is a hitting-set problem. Belief propagation solves a relaxed form of it, in
//! which a cell has a price and a placement left uncrossed has a penalty. It finds the checkerboard for a
//! ship of two, and keeps to whichever colour earlier shots have made the shorter search.

use engine::{Cell, Ship};

use crate::count::LENGTHS;

/// The odds that the set takes a cell which crosses nothing.
const IDLE_ODDS: f32 = 0.135;
const FIRST_MESSAGE: f32 = 1.3;
const ROUNDS: u32 = 10;

/// A placement, which wants one of its cells in the set.
struct Factor {
    cells: [u8; LENGTHS],
    length: usize,
    /// From 0 if it may as well stay uncrossed, to 1 if it must not.
    urgency: f32,
    /// By how much it multiplies each of its cells' odds.
    messages: [f32; LENGTHS],
}

/// Each cell's chance of being in the set, for placements with these penalties.
pub(crate) fn search_set(penalties: &[(Ship, f32)]) -> [f32; Cell::COUNT] {
    let mut factors: Vec<Factor> = penalties
        .iter()
        .map(|&(ship, penalty)| Factor::new(ship, penalty))
        .collect();
    for _ in 0..ROUNDS {
        let odds = odds(&factors);
        factors.iter_mut().for_each(|factor| factor.revise(&odds));
    }
    odds(&factors).map(|odds| odds / (1.0 + odds))
}

fn odds(factors: &[Factor]) -> [f32; Cell::COUNT] {
    let mut odds = [IDLE_ODDS; Cell::COUNT];
    for factor in factors {
        for deck in 0..factor.length {
            odds[usize::from(factor.cells[deck])] *= factor.messages[deck];
        }
    }
    odds
}

impl Factor {
    fn new(ship: Ship, penalty: f32) -> Self {
        let mut cells = [0; LENGTHS];
        for (slot, cell) in cells.iter_mut().zip(ship.cells().iter()) {
            *slot = cell.index() as u8;
        }
        // Close to e to the power of the penalty; `exp` differs between platforms.
        let growth = (0..4).fold(1.0, |growth, _| growth * (1.0 + penalty / 4.0));
        Self {
            cells,
            length: ship.length().into(),
            urgency: 1.0 - 1.0 / growth,
            messages: [FIRST_MESSAGE; LENGTHS],
        }
    }

    /// Raises a cell's odds the more, the likelier its other cells are to stay out of the set.
    fn revise(&mut self, odds: &[f32; Cell::COUNT]) {
        let mut stays_out = [1.0; LENGTHS];
        for (deck, chance) in stays_out.iter_mut().enumerate().take(self.length) {
            *chance =
                self.messages[deck] / (self.messages[deck] + odds[usize::from(self.cells[deck])]);
        }
        let missed = self.urgency * stays_out.iter().product::<f32>();
        for (message, stays_out) in self.messages.iter_mut().zip(stays_out).take(self.length) {
            // Half a step at a time, or all cells would swing in and out together.
            *message = 2.0 / (1.0 / *message + 1.0 - missed / stays_out);
        }
    }
}
