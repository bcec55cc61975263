//! Finds a spot for one ship: the fewest others give way, and then they go the least far.

use super::Setup;
use crate::board::{Cell, Cells, Ship};

/// How many spots a search may try. Only a tight custom fleet uses them up.
const TRIES: u32 = 400_000;

/// What it costs to put the ship on a spot, if it may go there.
type Cost<'a> = &'a dyn Fn(Ship) -> Option<u32>;

/// The setup with a ship on its cheapest spot, for which at most so many others have moved.
pub(super) fn cheapest(setup: Setup, index: usize, cost: Cost, others: u32) -> Option<Setup> {
    let mut search = Search {
        before: setup,
        index,
        cost,
        best: None,
        tries_left: TRIES,
    };
    let ship = 1 << index;
    (0..=others).find_map(|may_move| {
        search.place(setup, ship, Cells::NONE, may_move, 0);
        search.best.map(|(_, setup)| setup)
    })
}

struct Search<'a> {
    before: Setup,
    index: usize,
    cost: Cost<'a>,
    best: Option<(u32, Setup)>,
    tries_left: u32,
}

impl Search<'_> {
    /// `lifted` has a bit for each ship that needs a spot. Those that have found one keep `claimed`.
    fn place(&mut self, mut setup: Setup, lifted: u16, claimed: Cells, may_move: u32, spent: u32) {
        if lifted == 0 {
            self.best = Some((spent, setup));
            return;
        }
        let index = lifted.trailing_zeros() as usize;
        for spot in Ship::placements(setup.fleet(), setup.fleet().lengths()[index]) {
            let Some(tries_left) = self.tries_left.checked_sub(1) else {
                return;
            };
            self.tries_left = tries_left;
            let spent = self.cost_of(index, spot).map(|cost| spent + cost);
            let is_promising = |&spent: &u32| {
                !claimed.meets(spot.cells()) && self.best.is_none_or(|(best, _)| spent < best)
            };
            let Some(spent) = spent.filter(is_promising) else {
                continue;
            };
            let claim = setup.spacing().claim(spot.cells());
            let mut pushed = 0_u16;
            for (other, ship) in setup.ships().iter().enumerate() {
                pushed |= u16::from(ship.is_some_and(|ship| claim.meets(ship.cells()))) << other;
            }
            if let Some(may_move) = may_move.checked_sub((pushed & !lifted).count_ones()) {
                setup.ships[index] = Some(spot);
                let lifted = (lifted | pushed) & !(1 << index);
                self.place(setup, lifted, claimed | claim, may_move, spent);
            }
        }
    }

    fn cost_of(&self, index: usize, spot: Ship) -> Option<u32> {
        if index == self.index {
            return (self.cost)(spot);
        }
        let old = self.before.ships[index]?;
        Some(distance(old.origin(), spot.origin()) + distance(old.end(), spot.end()))
    }
}

/// The square of the distance between two cells.
pub(super) fn distance(a: Cell, b: Cell) -> u32 {
    u32::from(a.column().abs_diff(b.column())).pow(2) + u32::from(a.row().abs_diff(b.row())).pow(2)
}
