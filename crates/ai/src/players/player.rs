//! The computer players.

use engine::{Level, named};

/// The version of the way in which shots are chosen. It goes up whenever any player's shot in any
/// position changes, since a game can be rechecked only by the version that played it.
pub const STRATEGY: u16 = 1;

named! {
    /// A way of choosing shots.
    pub enum Player {
        /// A beginner: searches at random, then tries around a hit.
        Cadet = "cadet",
        /// A practised player: searches on a checkerboard and follows lines.
        Midshipman = "midshipman",
        /// The strongest against fleets as people hide them.
        Admiral = "admiral",
        /// The strongest against a uniformly random fleet.
        Coach = "coach",
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        match level {
            Level::Cadet => Self::Cadet,
            Level::Midshipman => Self::Midshipman,
            Level::Admiral => Self::Admiral,
        }
    }
}
