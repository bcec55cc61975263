//! How far a match has come, and the checks of a friend that every match makes.

use engine::{BySide, Cell, Game, Layout, Outcome, Refusal, Rules};

use super::Secrets;
use crate::crypto::Bytes;

/// What the protocol adds to what the game says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing: the player is placing the fleet, or the battle is on.
    Playing,
    /// This fleet is placed, and the opponent's is not yet.
    Ready,
    /// The battle is over or given up, and the opponent's fleet is still to be shown.
    Unchecked,
    /// Both fleets are checked.
    Finished { wants_again: BySide<bool> },
    /// Time ran out before the first shot, or a stranger went away.
    CalledOff { wants_again: BySide<bool> },
    /// The opponent broke the rules. That loses a refereed match; any other counts for nobody.
    Foul(Foul),
    /// Another browser has played this seat differently.
    Outdated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foul {
    /// No fleet gives this answer; or the one that was shown does not.
    FalseAnswer(Cell, Option<Layout>),
    /// The fleet that was shown is not the one that was committed to.
    MovedShips,
    IllegalFleet,
    FalseCoin,
    /// A move out of turn, or one that the rules have no place for.
    IllegalMove,
    /// A key was taken from the referee for anything but the shot that was due.
    StrayKey,
    /// A salvo had another count of shots than was due.
    SplitSalvo,
    /// The sealed chart and the defender's phone have answered differently.
    FalseChart,
    /// The fleet was neither sealed properly nor shown.
    HiddenFleet,
}

impl Progress {
    /// Who has asked for a rematch, if there can be one.
    pub fn wants_again(&self) -> Option<BySide<bool>> {
        match *self {
            Self::Finished { wants_again } | Self::CalledOff { wants_again } => Some(wants_again),
            _ => None,
        }
    }
}

/// Play goes on until something stops it.
pub type Step<T = ()> = Result<T, Progress>;

pub fn take_answers(game: &mut Game, outcomes: &[Outcome]) -> Step {
    game.answer(outcomes).map_err(|refusal| {
        Progress::Foul(match refusal {
            Refusal::FalseAnswer(cell) => Foul::FalseAnswer(cell, None),
            _ => Foul::IllegalMove,
        })
    })
}

/// Gives the game the friend's fleet, if it is the committed one, legal, and true to its answers.
pub fn check_fleet(
    game: &mut Game,
    secrets: Secrets,
    committed: Bytes,
    salt: Bytes,
    ships: &str,
) -> Step {
    if secrets.fleet_hash(secrets.here.other(), salt, ships) != committed {
        return Err(Progress::Foul(Foul::MovedShips));
    }
    let Rules { fleet, spacing, .. } = game.rules();
    let layout =
        Layout::parse(fleet, spacing, ships).or(Err(Progress::Foul(Foul::IllegalFleet)))?;
    game.reveal(layout.clone()).map_err(|refusal| {
        Progress::Foul(match refusal {
            Refusal::FalseAnswer(cell) => Foul::FalseAnswer(cell, Some(layout)),
            _ => Foul::IllegalFleet,
        })
    })
}
