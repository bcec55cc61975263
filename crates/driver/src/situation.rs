use engine::Game;

use crate::pace::Pace;

/// All that a [`Driver`](crate::Driver) is told of the world, but the time.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub game: &'a Game,
    pub hold: Option<Hold>,
    /// Whether the page is on the screen. Nothing is fired, and nothing lands, unseen.
    pub is_watched: bool,
    pub pace: Pace,
}

impl<'a> Situation<'a> {
    /// A game that nothing holds up, watched at the usual pace.
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            hold: None,
            is_watched: true,
            pace: Pace::default(),
        }
    }
}

/// Why a match with someone outside this device is not being played. The match's page draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hold {
    /// This fleet is placed, and the opponent's is not yet.
    Ready,
    /// The battle is over or given up, and the opponent's fleet is still to be shown.
    Unchecked,
    /// The match can't go on here.
    Stopped,
}
