//! The computer players.

use engine::{Level, Position, named};

use super::{
    cadet,
    decision::{Decision, Explanation},
    expert, midshipman,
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

/// The player's shot. A position that a legal fleet gave always has one, until the fleet is sunk.
pub fn choose(player: Player, position: &Position) -> Option<Decision> {
    explain(player, position).map(|explanation| explanation.decision)
}

/// The decision of [`choose`], with what it was based on.
pub fn explain(player: Player, position: &Position) -> Option<Explanation> {
    if position.afloat().is_empty() {
        return None;
    }
    match player {
        Player::Cadet => cadet::explain(position),
        Player::Midshipman => midshipman::explain(position),
        Player::Admiral => expert::admiral(position).map(Explanation::from),
        Player::Coach => expert::coach(position).map(Explanation::from),
    }
}
