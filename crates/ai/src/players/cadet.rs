//! Юнга: a beginner.

use engine::{Cells, Position};

use super::{
    decision::{Explanation, Reason},
    spots::targets,
};

pub(crate) fn explain(position: &Position, plan: u32, shots: u32) -> Option<Vec<Explanation>> {
    let rules = rules(targets(position), position.hits());
    Explanation::drawn(&rules, position, plan, shots)
}

/// Tries around a hit, and otherwise fires anywhere.
pub(super) fn rules(targets: Cells, hits: Cells) -> [(Reason, Cells); 2] {
    [
        (Reason::BesideHit, targets & hits.beside()),
        (Reason::Random, targets),
    ]
}
