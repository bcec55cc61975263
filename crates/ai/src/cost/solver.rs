//! Best play among a few ways in which the ships may lie, found by trying every order of shots.
//!
//! A sure hit costs nothing and can only tell more, so best play fires every one at once. A state
//! is then just the set of cases that are left.

use engine::{Cell, Cells, Ship};
use rustc_hash::FxHashMap;

use crate::players::PerCell;

/// A set of cases, a bit for each.
type Cases = u64;

pub(super) const MOST_CASES: usize = Cases::BITS as usize;
/// Two sums of misses that differ by less are equal.
const ROUNDING: f32 = 1e-5;

/// One way in which the ships may lie.
pub(super) struct Case {
    pub ships: Vec<Ship>,
    pub chance: f32,
}

struct Solver<'a> {
    /// Each case's cells and chance.
    cases: Vec<(Cells, f32)>,
    /// Each ship, with the cases that have it.
    ships: Vec<(Cells, Cases)>,
    /// For each cell, the cases in which a shot there hits.
    hit_in: [Cases; Cell::COUNT],
    prices: &'a PerCell,
    known: FxHashMap<Cases, f32>,
    states_left: u32,
}

/// What a first shot at each cell adds to the misses of best play, if a miss there has this price.
/// `None` if that takes more than so many states.
pub(super) fn costs(cases: &[Case], prices: &PerCell, most_states: u32) -> Option<PerCell> {
    let all = Cases::MAX.checked_shr(MOST_CASES.checked_sub(cases.len())? as u32)?;
    let mut solver = Solver::new(cases, prices, most_states);
    let (fewest, mut costs) = (solver.misses(all)?, *prices);
    for (index, cost) in costs.iter_mut().enumerate() {
        *cost = (solver.misses_after(index, all)? - fewest).max(0.0) / solver.chance(all);
    }
    Some(costs)
}

impl<'a> Solver<'a> {
    fn new(cases: &[Case], prices: &'a PerCell, states_left: u32) -> Self {
        let (mut ships, mut hit_in) = (Vec::<(Cells, Cases)>::new(), [0; Cell::COUNT]);
        for (index, case) in cases.iter().enumerate() {
            for cells in case.ships.iter().map(|ship| ship.cells()) {
                for cell in cells.iter() {
                    hit_in[cell.index()] |= 1 << index;
                }
                match ships.iter_mut().find(|(known, _)| *known == cells) {
                    Some((_, cases)) => *cases |= 1 << index,
                    None => ships.push((cells, 1 << index)),
                }
            }
        }
        let outline = |case: &Case| (case.ships.iter().copied().collect(), case.chance);
        Self {
            cases: cases.iter().map(outline).collect(),
            ships,
            hit_in,
            prices,
            known: FxHashMap::default(),
            states_left,
        }
    }

    fn each(&self, mut cases: Cases) -> impl Iterator<Item = (Cells, f32)> {
        std::iter::from_fn(move || {
            let case = self.cases.get(cases.trailing_zeros() as usize)?;
            cases &= cases - 1;
            Some(*case)
        })
    }

    fn chance(&self, cases: Cases) -> f32 {
        self.each(cases).map(|(_, chance)| chance).sum()
    }

    /// The misses in these cases, each times its chance, if the next shot is at this cell.
    fn misses_after(&mut self, cell: usize, cases: Cases) -> Option<f32> {
        let (hit, missed) = (cases & self.hit_in[cell], cases & !self.hit_in[cell]);
        Some(self.prices[cell] * self.chance(missed) + self.misses(missed)? + self.misses(hit)?)
    }

    /// The same with the best shot.
    fn misses(&mut self, cases: Cases) -> Option<f32> {
        if cases.count_ones() <= 1 {
            return Some(0.0);
        }
        if let Some(&misses) = self.known.get(&cases) {
            return Some(misses);
        }
        self.states_left = self.states_left.checked_sub(1)?;
        let sure = (self.each(cases).map(|(cells, _)| cells)).reduce(|all, one| all & one)?;
        let tells_apart = |&&(ship, with_it): &&(Cells, Cases)| {
            sure.covers(ship) && ![0, cases].contains(&(cases & with_it))
        };
        let misses = match self.ships.iter().find(tells_apart) {
            // The sure hits may sink this ship, which shows it whole.
            Some(&(_, with_it)) => self.misses(cases & with_it)? + self.misses(cases & !with_it)?,
            None => self.misses_by_best_shot(cases, sure)?,
        };
        self.known.insert(cases, misses);
        Some(misses)
    }

    fn misses_by_best_shot(&mut self, cases: Cases, sure: Cells) -> Option<f32> {
        let (shots, total) = (self.shots(cases, sure), self.chance(cases));
        let cheapest = (shots.iter().map(|&(cell, _)| self.prices[cell])).fold(1.0, f32::min);
        let mut fewest = None::<f32>;
        for (place, &(cell, chance)) in shots.iter().enumerate() {
            // Even if no two shots covered the same case, so many would miss before the first hit.
            let (mut unfound, mut least) = (total - chance, total - chance);
            for &(_, other) in shots[..place].iter().chain(&shots[place + 1..]) {
                unfound = (unfound - other).max(0.0);
                least += unfound;
            }
            if fewest.is_some_and(|fewest| least * cheapest > fewest - ROUNDING) {
                break;
            }
            let misses = self.misses_after(cell, cases)?;
            fewest = Some(fewest.map_or(misses, |fewest| fewest.min(misses)));
        }
        Some(fewest.unwrap_or(0.0))
    }

    /// The cells that may hit or miss, each with its chance, the likeliest first.
    fn shots(&self, cases: Cases, sure: Cells) -> Vec<(usize, f32)> {
        let reach: Cells = self.each(cases).map(|(cells, _)| cells).collect();
        let mut shots = Vec::<(usize, f32)>::new();
        for cell in (reach - sure).iter().map(Cell::index) {
            let hit = cases & self.hit_in[cell];
            let is_as_good = |&(other, _): &(usize, f32)| {
                cases & self.hit_in[other] == hit && self.prices[other] <= self.prices[cell]
            };
            if !shots.iter().any(is_as_good) {
                shots.push((cell, self.chance(hit)));
            }
        }
        shots.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        shots
    }
}
