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
    /// How many shots the player has been shown, if the opponent can fire in their absence.
    pub shown: Option<usize>,
}

impl<'a> Situation<'a> {
    /// A game that nothing holds up, watched at the usual pace.
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            hold: None,
            is_watched: true,
            pace: Pace::default(),
            shown: None,
        }
    }

    /// The place of the first shot after so many that the opponent has fired in its latest turn.
    pub(crate) fn first_missed(&self, seen: usize) -> Option<usize> {
        let (all, turn) = (
            self.game.shots_fired(),
            self.game.log()?.turns().next_back()?,
        );
        let first = seen.max(all - turn.shots.len());
        (self.shown.is_some() && turn.side != self.game.seats().here() && first < all)
            .then_some(first)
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
