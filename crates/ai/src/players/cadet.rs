//! Юнга: a beginner.

use engine::Position;

use super::{
    decision::{Explanation, Reason},
    spots::{beside, targets},
};

/// Tries around a hit, and otherwise fires anywhere.
pub(crate) fn explain(position: &Position, plan: u32, shots: u32) -> Option<Vec<Explanation>> {
    let targets = targets(position);
    let rules = [
        (Reason::BesideHit, targets & beside(position.hits())),
        (Reason::Random, targets),
    ];
    Explanation::drawn(&rules, position, plan, shots)
}
