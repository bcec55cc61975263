//! The computer players.

use engine::{Level, Position, named};

use super::{
    decision::{Decision, Explanation},
    turn::Turn,
};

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

/// The player's single shot by the usual plan. [`Turn`] has salvos and other plans.
pub fn choose(player: Player, position: &Position) -> Option<Decision> {
    explain(player, position).map(|explanation| explanation.decision)
}

/// The decision of [`choose`], with what it was based on.
pub fn explain(player: Player, position: &Position) -> Option<Explanation> {
    let turn = Turn {
        player,
        plan: 0,
        shots: 1,
        position: position.clone(),
    };
    turn.explain()?.pop()
}
