//! What makes a position an exercise.

use engine::{Position, Theme};

use crate::review::{Appraisal, Grade, Remark};

/// A hit has so many neighbours, which may all be as good.
const MOST_ANSWERS: u32 = 4;

/// What a position trains.
pub fn theme_of(position: &Position, appraisal: &Appraisal) -> Theme {
    let hits = position.hits();
    let ways = appraisal.ways().through(hits);
    if ways.iter().any(|ship| (ship.cells() & hits).len() > 1) {
        Theme::Line
    } else if !hits.is_empty() {
        Theme::AfterHit
    } else if position.afloat().len() == 1 {
        Theme::LastShip
    } else {
        Theme::Search
    }
}

impl Appraisal {
    /// Whether the odds are exact, a few cells are the likeliest, and any other is a mistake.
    pub fn has_clear_answer(&self, position: &Position) -> bool {
        let (best, others) = (self.best(), self.choices() - self.best());
        self.odds().is_exact()
            && best.len() <= MOST_ANSWERS
            && others.len() >= best.len()
            && others.iter().all(|cell| self.grade(cell) != Grade::Good)
            && (best.iter()).all(|cell| self.remark(position, cell) == Remark::Likeliest)
    }

    /// How much the wrong cells tempt: it grows with their number, and steeply with their chances.
    pub fn difficulty(&self) -> u32 {
        let (best, odds) = (self.best(), self.odds());
        let top = best.iter().map(|cell| odds.chance(cell)).fold(1, u16::max);
        let share = |cell| u32::from(odds.chance(cell)) * 100 / u32::from(top);
        let others = (self.choices() - best).iter();
        others.map(|cell| share(cell).pow(3)).sum::<u32>() / best.len().max(1)
    }
}
