//! What makes a position an exercise.

use engine::{Cells, Position, Theme};

use crate::review::Appraisal;

/// With more, a lucky tap would pass for an answer.
const MOST_ANSWERS: u32 = 6;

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
    /// The right answers: the cells that are no mistake.
    pub fn sound(&self) -> Cells {
        let choices = self.choices().iter();
        (choices.filter(|&cell| !self.grade(cell).is_mistake())).collect()
    }

    /// Whether the odds are exact, and a blind tap is as likely to be wrong as right. That is
    /// enough for a position in which the player has gone wrong.
    pub fn can_be_set(&self) -> bool {
        self.odds().is_exact() && self.sound().len() * 2 <= self.choices().len()
    }

    /// Whether the odds are exact, a few cells are right, and as many wrong ones could hit.
    pub(super) fn has_clear_answer(&self) -> bool {
        let (sound, odds) = (self.sound(), self.odds());
        let tempting = (self.choices() - sound).iter();
        let tempting = tempting.filter(|&cell| odds.chance(cell) > 0).count() as u32;
        odds.is_exact() && sound.len() <= MOST_ANSWERS.min(tempting)
    }

    /// How much the wrong cells tempt: it grows with their number, and steeply with their chances.
    pub fn difficulty(&self) -> u32 {
        let (sound, odds) = (self.sound(), self.odds());
        let top = sound.iter().map(|cell| odds.chance(cell)).fold(1, u16::max);
        let share = |cell| (u32::from(odds.chance(cell)) * 100 / u32::from(top)).min(100);
        let others = (self.choices() - sound).iter();
        others.map(|cell| share(cell).pow(3)).sum::<u32>() / sound.len().max(1)
    }
}
