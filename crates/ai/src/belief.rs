//! Where a player thinks that the ships are.

use engine::{Cell, Cells, Ship};

use crate::{census::Census, puzzle::Puzzle};

/// The chance of a ship on each berth where one can be.
pub(crate) struct Belief {
    pub berths: Vec<(Ship, f32)>,
}

impl Belief {
    /// If every layout is as likely as any other.
    pub fn uniform(puzzle: &Puzzle, census: &Census) -> Self {
        let chance = |ship| match census.by_berth[ship] {
            // The draws may have missed a berth, or even every layout.
            0 if census.is_estimate => Some((ship, UNSEEN)),
            0 => None,
            layouts => Some((ship, layouts as f32 / census.layouts as f32)),
        };
        Self {
            berths: puzzle.all_berths().filter_map(chance).collect(),
        }
    }

    /// The chance of a ship in each cell.
    pub fn by_cell(&self) -> [f32; Cell::COUNT] {
        let mut chances = [0.0; Cell::COUNT];
        for &(ship, chance) in &self.berths {
            for cell in ship.cells().iter() {
                chances[cell.index()] += chance;
            }
        }
        chances
    }

    /// The cells of the berths that `include` accepts.
    pub fn reach(&self, include: impl Fn(Cells) -> bool) -> Cells {
        let berths = self.berths.iter().map(|(ship, _)| ship.cells());
        berths.filter(|&cells| include(cells)).collect()
    }
}

/// The chance of a berth that no draw came upon.
const UNSEEN: f32 = 1e-6;
