//! The computer players.

use engine::{Foe, Gunner, Level, Route, Search};
use serde::{Deserialize, Serialize};

/// The version of the way in which shots are chosen. It goes up whenever any player's shot in any
/// position changes, since a game can be rechecked only by the version that played it.
pub const STRATEGY: u16 = 1;

/// A way of choosing shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// A beginner: searches at random, then tries around a hit.
    Cadet,
    /// A practised player: searches on a checkerboard and follows lines.
    Midshipman,
    /// The strongest against fleets as people hide them.
    Admiral,
    /// The strongest against a uniformly random fleet.
    Coach,
    /// A squadron that searches along a route.
    Patrol(Gunner, Route),
}

impl Player {
    /// The levels and the coach.
    pub const ALL: &'static [Self] = &[Self::Cadet, Self::Midshipman, Self::Admiral, Self::Coach];
}

impl From<Search> for Player {
    fn from(search: Search) -> Self {
        match search {
            Search::Patrol(gunner, route) => Self::Patrol(gunner, route),
            Search::Admiral => Self::Admiral,
            Search::Coach => Self::Coach,
        }
    }
}

impl From<Foe> for Player {
    fn from(foe: Foe) -> Self {
        match foe {
            Foe::Level(level) => level.into(),
            Foe::Squadron(squadron) => squadron.orders().search.into(),
        }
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
