//! Looks ahead to the end of the game, once few layouts remain.

use engine::{Cell, Cells};
use rustc_hash::FxHashMap;

use super::spots::greatest;
use crate::count::{Constraints, PerPlacement, every_layout};

/// The most layouts that a search takes.
pub(crate) const MOST_LAYOUTS: u64 = Remaining::BITS as u64;
/// Up to so many layouts, later shots choose among several cells. Above, they take the likeliest.
const FEW_LAYOUTS: usize = 16;
const WIDE: usize = 3;
const MOST_NODES: u32 = 4000;
/// Only a tight custom fleet has so many dead ends on the way to its few layouts.
pub(crate) const MOST_DRAFTS: u32 = 100_000;

/// A set of layouts, a bit for each.
type Remaining = u128;

pub(crate) struct Endgame {
    weights: Vec<f32>,
    /// For each cell, the ships that may lie on it, each with the layouts that have it.
    ships: Vec<Vec<(Cells, Remaining)>>,
    /// For each cell, the layouts in which a shot there hits.
    hit_in: [Remaining; Cell::COUNT],
    hits: Cells,
    known: FxHashMap<(Remaining, Cells), f32>,
    /// How many of the likeliest cells each later shot chooses from.
    width: usize,
    nodes_left: u32,
}

impl Endgame {
    /// A layout weighs the product of its ships' weights, which are 0 where no layout has a ship.
    /// `None` if finding the layouts would take more than so many drafts.
    pub fn new(
        constraints: &Constraints,
        weights: &PerPlacement<f32>,
        drafts: u32,
    ) -> Option<Self> {
        let layouts = every_layout(constraints, &|ship| weights[ship] > 0.0, drafts)?;
        let mut endgame = Self {
            weights: Vec::new(),
            ships: vec![Vec::new(); Cell::COUNT],
            hit_in: [0; Cell::COUNT],
            hits: constraints.hits,
            known: FxHashMap::default(),
            width: if layouts.len() <= FEW_LAYOUTS {
                WIDE
            } else {
                1
            },
            nodes_left: MOST_NODES,
        };
        for (index, layout) in layouts.iter().enumerate() {
            endgame
                .weights
                .push(layout.iter().map(|&ship| weights[ship]).product());
            for cells in layout.iter().map(|ship| ship.cells()) {
                for cell in cells.iter() {
                    endgame.hit_in[cell.index()] |= 1 << index;
                    let ships = &mut endgame.ships[cell.index()];
                    match ships.iter_mut().find(|(known, _)| *known == cells) {
                        Some((_, layouts)) => *layouts |= 1 << index,
                        None => ships.push((cells, 1 << index)),
                    }
                }
            }
        }
        Some(endgame)
    }

    /// The shot that leads to the fewest misses; of equals, the first. `None` if the search would
    /// take too long.
    pub fn best_of(&mut self, shots: &[Cell]) -> Option<Cell> {
        let all = Remaining::MAX.checked_shr(Remaining::BITS - self.weights.len() as u32)?;
        let targets = Cells::from_bits(u128::MAX) - self.hits;
        let rounding = self.weight(all) * 1e-4;
        let mut best = None;
        for &cell in shots {
            let misses = self.misses_by(cell, all, targets)?;
            if best.is_none_or(|(_, fewest)| misses < fewest - rounding) {
                best = Some((cell, misses));
            }
        }
        best.map(|(cell, _)| cell)
    }

    fn weight(&self, mut layouts: Remaining) -> f32 {
        let mut sum = 0.0;
        while layouts != 0 {
            sum += self.weights[layouts.trailing_zeros() as usize];
            layouts &= layouts - 1;
        }
        sum
    }

    /// The misses in all these layouts, each times its weight, if the next shot is at this cell.
    fn misses_by(&mut self, cell: Cell, layouts: Remaining, targets: Cells) -> Option<f32> {
        let targets = targets - cell.into();
        let missed = layouts & !self.hit_in[cell.index()];
        let mut wounded = layouts & !missed;
        let mut misses = self.weight(missed) + self.misses(missed, targets)?;
        for index in 0..self.ships[cell.index()].len() {
            let (ship, with_ship) = self.ships[cell.index()][index];
            if !ship.meets(targets) {
                wounded &= !with_ship;
                misses += self.misses(layouts & with_ship, targets)?;
            }
        }
        Some(misses + self.misses(wounded, targets)?)
    }

    /// The same with the best shot.
    fn misses(&mut self, layouts: Remaining, targets: Cells) -> Option<f32> {
        if layouts.count_ones() <= 1 {
            return Some(0.0);
        }
        let targets: Cells = targets
            .iter()
            .filter(|cell| self.hit_in[cell.index()] & layouts != 0)
            .collect();
        if let Some(&misses) = self.known.get(&(layouts, targets)) {
            return Some(misses);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;

        let mut chances = [0.0; Cell::COUNT];
        for cell in targets.iter() {
            chances[cell.index()] = self.weight(self.hit_in[cell.index()] & layouts);
        }
        let (mut fewest, mut untried) = (None::<f32>, targets);
        for _ in 0..self.width {
            let Some(cell) = greatest(untried, &chances) else {
                break;
            };
            untried = untried - cell.into();
            let misses = self.misses_by(cell, layouts, targets)?;
            fewest = Some(fewest.map_or(misses, |fewest| fewest.min(misses)));
            // A sure hit costs nothing, and can only tell more.
            if layouts & !self.hit_in[cell.index()] == 0 {
                break;
            }
        }
        let fewest = fewest.unwrap_or(0.0);
        self.known.insert((layouts, targets), fewest);
        Some(fewest)
    }
}
