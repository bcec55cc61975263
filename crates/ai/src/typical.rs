//! How long each level usually takes.

use engine::{Fleet, Level, Spacing};

/// The mean number of shots, in tenths, in which a level sinks a uniformly random fleet.
pub fn typical_shots(level: Level, fleet: Fleet, spacing: Spacing) -> u16 {
    // The published means of the baselines that the levels resemble: hunt, parity and density.
    let by_level = match (fleet, spacing) {
        (Fleet::Classic, Spacing::Apart) => [504, 445, 389],
        (Fleet::Classic, Spacing::Touching) => [597, 515, 445],
        (Fleet::Quick, Spacing::Apart) => [330, 296, 263],
        (Fleet::Quick, Spacing::Touching) => [385, 337, 292],
        (Fleet::Notebook, Spacing::Apart) => [596, 585, 572],
        (Fleet::Notebook, Spacing::Touching) => [864, 843, 845],
    };
    by_level[level as usize]
}
