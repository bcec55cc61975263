//! Many quick hunts for a known fleet, by hunters of several kinds.

use engine::{Cell, Cells, Chart, Dealer, Fleet, Layout, Outcome, Position, Spacing};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{
    count::{Constraints, Dice},
    players::{Player, Playout},
};

/// One search shot in so many is on a checkerboard, so that no two hunts go alike.
const WHIM: u32 = 8;
/// The most that a wary hunter adds to the weight of a ship on the rim.
const MOST_SUSPICION: i32 = 10;

/// Advice that is tuned on one kind loses to another, so they take turns.
pub(super) const HUNTERS: [Hunter; 4] = [
    Hunter::Counting,
    Hunter::Checkerboard,
    Hunter::Wary,
    Hunter::Checkerboard,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hunter {
    /// As Мичман.
    Checkerboard,
    /// Fires where the most placements cross.
    Counting,
    /// The same, but each ship that it finds on the rim draws it there, as it would Адмирал.
    Wary,
}

/// How some hunts went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunts {
    /// How many took each number of shots.
    pub by_shots: Vec<u32>,
    /// For each ship of the fleet, in how many it was hit first.
    pub first_found: [u32; Fleet::MOST_SHIPS],
}

impl Default for Hunts {
    fn default() -> Self {
        Self {
            by_shots: vec![0; Cell::COUNT + 1],
            first_found: Default::default(),
        }
    }
}

impl Hunts {
    pub fn count(&self) -> u32 {
        self.by_shots.iter().sum()
    }

    /// The shots that a hunt took.
    pub fn mean(&self) -> f32 {
        let shots: u32 = (0..).zip(&self.by_shots).map(|(shots, n)| shots * n).sum();
        shots as f32 / self.count().max(1) as f32
    }

    /// The fewest and the most shots, leaving out a tenth of the hunts at each end.
    pub fn spread(&self) -> [usize; 2] {
        [1, 9].map(|tenths| {
            let mut so_far = 0;
            let reaches = |&hunts: &u32| {
                so_far += hunts;
                so_far * 10 >= self.count() * tenths
            };
            self.by_shots.iter().position(reaches).unwrap_or(0)
        })
    }

    /// The ship that was most often hit first, by its place in the fleet, and in how many percent.
    pub fn weakest_ship(&self) -> (usize, u32) {
        let ships = self.first_found.into_iter().enumerate().rev();
        let (ship, hunts) = ships.max_by_key(|&(_, hunts)| hunts).unwrap_or_default();
        (ship, (hunts * 100 + self.count() / 2) / self.count().max(1))
    }
}

/// An empty board, and the dice for the hunts on it.
pub(super) struct Range {
    board: Position,
    constraints: Constraints,
    rim: Cells,
    dice: Dice,
}

impl Range {
    pub fn new(fleet: Fleet, spacing: Spacing, seed: u32) -> Self {
        let board = Chart::new(fleet, spacing).position();
        Self {
            constraints: Constraints::of(&board),
            rim: fleet.rim(),
            dice: Dice::of(&board, seed),
            board,
        }
    }

    /// Adds so many hunts for a layout, by every kind of hunter.
    pub fn hunt(&mut self, layout: &Layout, count: u32, hunts: &mut Hunts) {
        self.hunt_by(&HUNTERS, layout, count, hunts);
    }

    pub fn hunt_by(&mut self, hunters: &[Hunter], layout: &Layout, count: u32, hunts: &mut Hunts) {
        for number in (hunts.count() as usize..).take(count as usize) {
            let (shots, first_found) = self.sink(layout, hunters[number % hunters.len()]);
            hunts.by_shots[shots] += 1;
            hunts.first_found[first_found] += 1;
        }
    }

    /// The shots, and the place of the ship that was hit first.
    fn sink(&mut self, layout: &Layout, hunter: Hunter) -> (usize, usize) {
        let ships = std::array::from_fn(|index| layout.ships().get(index).copied());
        let dice = Dice::of(&self.board, self.dice.below(u32::MAX));
        let mut playout = Playout::new(&self.board, &self.constraints, ships, dice);
        playout.plan = self.dice.below(2);
        let (mut shots, mut first_found, mut suspicion) = (0, None, 0);
        while playout.ships_afloat() > 0 {
            let is_whim = playout.is_searching() && self.dice.below(WHIM) == 0;
            let player = if is_whim || hunter == Hunter::Checkerboard {
                Player::Midshipman
            } else {
                Player::Coach
            };
            let cell = (playout.aim(player, 1).first()).expect("a ship afloat leaves a shot");
            if let Outcome::Sunk(ship) = playout.fire(cell)
                && hunter == Hunter::Wary
            {
                suspicion += if self.rim.covers(ship.cells()) { 4 } else { -3 };
                playout.favour(self.rim, suspicion.clamp(0, MOST_SUSPICION) as usize);
            }
            first_found = first_found.or_else(|| layout.ship_at(cell));
            shots += 1;
        }
        (shots, first_found.unwrap_or(0))
    }
}

/// The shots that good play takes to sink a fleet, on average. The same on every device.
pub fn par(layout: &Layout) -> u8 {
    const HUNTS: u32 = 400;
    let (mut range, mut hunts) = (
        Range::new(layout.fleet(), layout.spacing(), 0),
        Hunts::default(),
    );
    range.hunt_by(&[Hunter::Counting], layout, HUNTS, &mut hunts);
    hunts.mean().round() as u8
}

/// Deals random layouts.
pub(super) fn dealer(fleet: Fleet, spacing: Spacing, seed: u32) -> impl FnMut() -> Layout {
    let (mut dealer, mut rng) = (
        Dealer::new(fleet, spacing),
        Pcg32::seed_from_u64(seed.into()),
    );
    move || dealer.deal(&mut rng)
}
