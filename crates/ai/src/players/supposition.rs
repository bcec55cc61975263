//! A position with layouts that fit it, to be played out against.

use engine::Position;

use super::playout::Playout;
use crate::count::{Constraints, Dice, Ships, layouts};

/// If a few drafts all come to dead ends, so many try.
const MORE_DRAFTS: u32 = 8000;

pub(crate) struct Supposition<'a> {
    position: &'a Position,
    constraints: Constraints,
    fleets: Vec<Ships>,
    rounds: u32,
    /// 0 or 1, so that two sides in equal positions get different dice.
    stream: u32,
}

impl<'a> Supposition<'a> {
    /// For so many playouts. `None` if no layout is found.
    pub fn new(position: &'a Position, rounds: u32, stream: u32) -> Option<Self> {
        let constraints = Constraints::of(position);
        let draw = |count| layouts(&constraints, count, Dice::of(position, stream));
        let fleets = [rounds, MORE_DRAFTS]
            .into_iter()
            .map(draw)
            .find(|all| !all.is_empty())?;
        Some(Self {
            position,
            constraints,
            fleets,
            rounds,
            stream,
        })
    }

    /// Its dice depend on this position alone. So while the other side fires, its playouts stay
    /// the same, and add no noise to the change of the chance to win.
    pub fn playout(&self, round: u32) -> Playout<'_> {
        let ships = self.fleets[round as usize * self.fleets.len() / self.rounds as usize];
        let dice = Dice::of(self.position, round * 2 + self.stream);
        Playout::new(self.position, &self.constraints, ships, dice)
    }
}
