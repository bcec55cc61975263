//! Takes a word about a fleet on paper only if some fleet can give it.

use engine::{Cell, Cells, Game, Reading, Shot, Side, Word};

use crate::session::review::conflict;

#[derive(Clone, PartialEq)]
pub enum Heard {
    /// The ways to take it that can be true. There is at least one.
    Sound(Vec<Reading>),
    Doubted(Objection),
}

/// Why a word can't be true.
#[derive(Clone, PartialEq)]
pub struct Objection {
    /// Whether it is a sinking, of hits that make no ship afloat.
    pub sinks_nothing: bool,
    /// The other answers that it contradicts, in order.
    pub against: Vec<Shot>,
}

pub async fn hear(game: &Game, cell: Cell, word: Word) -> Heard {
    let (mut sound, mut at_odds) = (Vec::new(), None::<Cells>);
    for reading in game.readings(cell, word) {
        match conflict(reading.chart.clone()).await {
            None => sound.push(reading),
            Some(marks) => at_odds = Some(marks | at_odds.unwrap_or_default()),
        }
    }
    if !sound.is_empty() {
        return Heard::Sound(sound);
    }
    let own_board = || game.view(Side::P1)?.own;
    let marks = at_odds.or_else(|| Some(own_board()?.against_sinking(cell)));
    let marks = marks.unwrap_or_default() - cell.into();
    let answers = game.answers().into_iter();
    Heard::Doubted(Objection {
        sinks_nothing: at_odds.is_none(),
        against: answers.filter(|shot| marks.contains(shot.cell)).collect(),
    })
}
