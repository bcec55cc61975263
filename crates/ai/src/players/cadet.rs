//! Юнга: a beginner.

use engine::Position;

use super::{
    decision::{Explanation, Reason},
    spots::{beside, targets},
};
use crate::count::Dice;

/// Tries around a hit, and otherwise fires anywhere.
pub(crate) fn explain(position: &Position) -> Option<Explanation> {
    let targets = targets(position);
    let rules = [
        (Reason::BesideHit, targets & beside(position.hits())),
        (Reason::Random, targets),
    ];
    Explanation::drawn(&rules, &mut Dice::of(position))
}
