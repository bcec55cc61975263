//! Skill and luck, in shots.

use ai::Verdict;

use super::{sentences, t};

/// What the choices cost, and what luck gave or took.
pub fn in_shots(verdict: &Verdict) -> String {
    let whole = |tenths: u16| (tenths + 5) / 10;
    let choices = match whole(verdict.cost) {
        0 => t!("review-choices-free"),
        count => t!("review-choices-cost", count = count),
    };
    let luck = verdict
        .luck
        .map(|luck| match whole(luck.shots.unsigned_abs()) {
            0 => t!("review-luck-even"),
            count if luck.shots > 0 => t!("review-luck-saved", count = count),
            count => t!("review-luck-took", count = count),
        });
    sentences([choices].into_iter().chain(luck))
}
