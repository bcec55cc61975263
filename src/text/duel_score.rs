use std::cmp::Ordering;

use engine::{Game, Side};

use super::{Names, text};

/// A finished duel by link, in words. The fewer shots come first, so both friends read one score.
pub struct DuelScore {
    /// «26 : 31».
    pub figure: String,
    /// Whose each number is.
    pub names: String,
    pub verdict: &'static str,
    pub is_won: bool,
}

impl DuelScore {
    pub fn of(game: &Game) -> Option<Self> {
        let (text, names) = (text().results(), Names::of(game));
        let shots = [game.record()?.shots().len(), game.rival()?.shots().len()];
        let (first, verdict) = match shots[0].cmp(&shots[1]) {
            Ordering::Less => (Side::P1, 0),
            Ordering::Equal => (Side::P1, 1),
            Ordering::Greater => (Side::P2, 2),
        };
        let second = first.other();
        Some(Self {
            figure: format!("{} : {}", shots[first.index()], shots[second.index()]),
            names: (text.duel_shots)(names.name(first), names.name(second)),
            verdict: text.duel_verdicts[verdict],
            is_won: shots[0] < shots[1],
        })
    }
}
