//! Where a player thinks that the ships are.

use engine::{Cell, Cells, Ship};

use super::{constraints::Constraints, counts::Counts};

/// The chance of a ship on each placement where one can be.
pub(crate) struct Belief {
    pub placements: Vec<(Ship, f32)>,
}

impl Belief {
    /// If every layout is as likely as any other.
    pub fn uniform(constraints: &Constraints, counts: &Counts) -> Self {
        let chance = |ship| match counts.by_placement[ship] {
            // The draws may have missed a placement, or even every layout.
            0 if counts.is_estimate => Some((ship, UNSEEN)),
            0 => None,
            layouts => Some((ship, layouts as f32 / counts.layouts as f32)),
        };
        Self {
            placements: constraints.all_placements().filter_map(chance).collect(),
        }
    }

    /// The chance of a ship in each cell.
    pub fn by_cell(&self) -> [f32; Cell::COUNT] {
        let mut chances = [0.0; Cell::COUNT];
        for &(ship, chance) in &self.placements {
            for cell in ship.cells().iter() {
                chances[cell.index()] += chance;
            }
        }
        chances
    }

    /// The cells of the placements that `include` accepts.
    pub fn reach(&self, include: impl Fn(Cells) -> bool) -> Cells {
        let placements = self.placements.iter().map(|(ship, _)| ship.cells());
        placements.filter(|&cells| include(cells)).collect()
    }
}

/// The chance of a placement that no draw came upon.
const UNSEEN: f32 = 1e-6;
