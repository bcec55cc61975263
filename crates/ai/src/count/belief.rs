//! Where a player thinks that the ships are.

use engine::{Cell, Cells, Ship};

use super::{constraints::Constraints, counts::Counts};

/// The chance of a ship on each placement where one can be.
pub(crate) struct Belief {
    pub placements: Vec<(Ship, f32)>,
}

/// The ships of one length that have not been hit.
pub(crate) struct Unfound {
    pub length: u8,
    pub placements: Vec<(Ship, f32)>,
    /// The chance of one in each cell.
    pub chances: [f32; Cell::COUNT],
    /// How many there are, on average.
    pub count: f32,
    /// The shots that one takes to find: the inverse of its mean chance in a cell.
    pub shots: f32,
}

impl Unfound {
    /// The greatest chance among a placement's cells.
    pub fn densest(&self, ship: Ship) -> f32 {
        let chances = ship.cells().iter().map(|cell| self.chances[cell.index()]);
        chances.fold(0.0, f32::max)
    }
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

    /// Each length that is still to be searched for, the shortest first.
    pub fn unfound(&self, constraints: &Constraints) -> Vec<Unfound> {
        /// A length that is all but sure to be the hit ship's is not searched for.
        const FEWEST_SHIPS: f32 = 1e-4;
        let of_length = |length: u8| {
            let is_unfound = |(ship, _): &(Ship, f32)| {
                ship.length() == length && !ship.cells().meets(constraints.hits)
            };
            let unhit = Self {
                placements: self.placements.iter().copied().filter(is_unfound).collect(),
            };
            let count: f32 = unhit.placements.iter().map(|(_, chance)| chance).sum();
            let chances = unhit.by_cell();
            let squares: f32 = chances.iter().map(|chance| chance * chance).sum();
            (count > FEWEST_SHIPS).then(|| Unfound {
                length,
                placements: unhit.placements,
                chances,
                count,
                shots: count * count * f32::from(length) / squares,
            })
        };
        constraints.lengths().filter_map(of_length).collect()
    }

    /// The cells of the placements that `include` accepts.
    pub fn reach(&self, include: impl Fn(Cells) -> bool) -> Cells {
        let placements = self.placements.iter().map(|(ship, _)| ship.cells());
        placements.filter(|&cells| include(cells)).collect()
    }
}

/// The chance of a placement that no draw came upon.
const UNSEEN: f32 = 1e-6;
