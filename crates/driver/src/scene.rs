use engine::{Game, Seat, Side};

use crate::situation::{Hold, Situation};

/// Which screen a match is on, and for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scene {
    Placement(Side),
    /// Hides the game until this side has the phone.
    Cover(Side),
    Battle(Side),
    Held(Hold),
    Summary,
}

impl Scene {
    /// The screen that a match opens on.
    pub(crate) fn of(Situation { game, hold, .. }: Situation) -> Self {
        match (hold, game.viewer(), game.log()) {
            (Some(hold), ..) => Self::Held(hold),
            _ if game.is_finished() => Self::Summary,
            (_, None, _) => Self::Cover(game.turn()),
            (_, Some(side), None) => Self::Placement(side),
            (.., Some(log)) if log.winner().is_some() => Self::Held(Hold::Unchecked),
            (_, Some(side), Some(_)) => Self::Battle(side),
        }
    }
}

/// How a screen came, which decides whether a tap that was on its way should count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The player's own tap led to it.
    Asked,
    /// It came by itself, and the player is likely to go on playing there.
    Surprise,
    /// It ended a battle or a turn. A stray tap would lift the cover, or leave the result.
    Ending,
}

impl Arrival {
    pub(crate) fn of(before: Option<Scene>, scene: Scene, game: &Game) -> Self {
        use Scene::{Battle, Held, Summary};

        // With a person elsewhere, any screen may be their doing.
        let is_remote = game.seats().opponent() == Seat::Remote;
        match (before, scene) {
            (Some(Battle(_)), Battle(_) | Held(Hold::Ready | Hold::Stopped)) => Self::Surprise,
            (Some(Battle(_)), _) => Self::Ending,
            (_, Summary | Held(Hold::Unchecked)) if is_remote => Self::Ending,
            _ if is_remote => Self::Surprise,
            _ => Self::Asked,
        }
    }
}
