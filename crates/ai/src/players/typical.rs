//! How long each level usually takes.

use engine::{Fleet, Level, Spacing};

/// The mean number of shots, in tenths, in which a level sinks a uniformly random fleet.
/// No custom fleet has been measured.
pub fn typical_shots(level: Level, fleet: Fleet, spacing: Spacing) -> Option<u16> {
    // Measured with `arena play`, as docs/computer.md says. A test of arena checks them.
    let by_level = match (fleet, spacing) {
        (Fleet::Classic, Spacing::Apart) => [503, 437, 386],
        (Fleet::Classic, Spacing::Touching) => [619, 499, 444],
        (Fleet::Quick, Spacing::Apart) => [327, 291, 258],
        (Fleet::Quick, Spacing::Touching) => [403, 329, 290],
        (Fleet::Notebook, Spacing::Apart) => [596, 582, 556],
        (Fleet::Notebook, Spacing::Touching) => [864, 844, 842],
        (Fleet::Custom(_), _) => return None,
    };
    Some(by_level[level as usize])
}
