//! What a match counts as. A side that is sunk, resigns or leaves has lost from that moment.

use engine::{Action, Game, Side};

use super::{Friend, Letter, Room, Seating};
use crate::play::{Message, Progress};

/// A change that the history has yet to take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "it is never kept")]
pub enum Filing {
    /// In place of any earlier copy.
    Count(Game),
    /// The game of this id has turned out to count for nobody.
    Annul(u64),
}

impl Room {
    /// The match, if it has a winner. Until it [is finished](Game::is_finished), messages that have
    /// crossed may still change who that is.
    pub fn result(&self) -> Option<Game> {
        let (mut game, here) = (self.game.clone(), self.here());
        let round = &self.saved.round;
        let is_unchecked = self.progress == Progress::Unchecked;
        let has_resigned =
            |&side: &Side| round.has_resigned(side) && (side == here || is_unchecked);
        if let Some(side) = [here, here.other()]
            .into_iter()
            .find(has_resigned)
            .filter(|_| game.winner().is_none())
        {
            game.apply(Action::Resign { side }).ok()?;
        }
        let winner = game.winner()?;
        let counts = match self.progress {
            // Breaking the rules wins nothing.
            Progress::Foul(_) => winner == here,
            _ => {
                self.friend() != Friend::Left
                    || round.has_fought(here.other())
                    || game.is_finished()
            }
        };
        counts.then_some(game)
    }

    /// Until [`Self::note_filed`].
    pub fn unfiled(&self) -> Option<Filing> {
        let is_own = matches!(self.seating(), Seating::Held | Seating::Left);
        if !is_own || self.saved.archived || self.progress == Progress::Outdated {
            return None;
        }
        match self.result() {
            Some(game) if game.is_finished() || game.winner() != self.saved.counted => {
                Some(Filing::Count(game))
            }
            None if self.saved.counted.is_some() => Some(Filing::Annul(self.game.id())),
            _ => None,
        }
    }

    pub fn note_filed(&mut self) {
        self.saved.counted = self.result().and_then(|game| game.winner());
        self.saved.archived = self.game.is_finished();
    }

    /// Whether nothing that the friend may yet say can change the result.
    pub(crate) fn is_settled(&self) -> bool {
        self.progress != Progress::Unchecked || self.friend() == Friend::Left
    }

    /// Gives the match up for good. Leaving a battle is resigning.
    pub fn leave(&mut self, now: u64) {
        self.withdraw(now);
        // Refused unless the battle is on.
        _ = self.act(Action::Resign { side: self.here() }, now);
        (self.saved.seat, self.saved.changed) = (Seating::Left, now);
        self.end_links();
    }

    /// A phone that leaves a battle without a word has resigned all the same.
    pub(crate) fn take_farewell(&mut self, last: &Letter, now: u64) {
        let there = self.here().other();
        let has_fought =
            self.saved.round.has_fought(there) || self.is_with_stranger() && self.has_shot();
        let round = &mut self.saved.round;
        let is_on = self.game.log().is_some() && self.game.winner().is_none();
        if !is_on || !has_fought || round.has_resigned(there) {
            return;
        }
        let said = &mut round.said[there].0;
        match &mut round.refereed {
            Some(refereed) => refereed.told.add(Message::Resign),
            // There a message's place matters.
            None if last.end() == (round.number, said.len()) => said.push(Message::Resign),
            None => return,
        }
        self.play(now);
    }
}
