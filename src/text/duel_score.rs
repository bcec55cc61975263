use std::cmp::Ordering;

use engine::{BySide, Game, Side};

use super::{Names, t};

/// A finished duel by link, in words. The fewer shots come first, so both friends read one score.
pub struct DuelScore {
    /// «26 : 31».
    pub figure: String,
    /// Whose each number is.
    pub names: String,
    pub verdict: String,
    pub is_won: bool,
}

impl DuelScore {
    pub fn of(game: &Game) -> Option<Self> {
        let names = Names::of(game);
        let shots = BySide::new(game.record()?, game.rival()?).map(|it| it.shots().len());
        let (first, verdict) = match shots[Side::P1].cmp(&shots[Side::P2]) {
            Ordering::Less => (Side::P1, t!("duel-won")),
            Ordering::Equal => (Side::P1, t!("duel-drawn")),
            Ordering::Greater => (Side::P2, t!("duel-lost")),
        };
        let second = first.other();
        Some(Self {
            figure: t!("score", first = shots[first], second = shots[second]),
            names: t!(
                "summary-duel-shots",
                first = names.name(first),
                second = names.name(second)
            ),
            verdict,
            is_won: shots[Side::P1] < shots[Side::P2],
        })
    }
}
