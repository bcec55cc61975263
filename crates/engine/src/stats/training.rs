//! The exercises that a player has answered. The levels and the repeats follow from them, so two
//! devices merge by pooling their answers.

use std::collections::BTreeMap;

use crate::{
    named,
    play::{Day, Position},
};

named! {
    /// What an exercise trains.
    pub enum Theme {
        Search = "search",
        AfterHit = "hit",
        Line = "line",
        LastShip = "last",
        Hiding = "hiding",
    }
}

/// A right answer is one step up, and a wrong one a whole level down.
const STEPS_IN_LEVEL: u8 = 2;
const FIRST_STEP: u8 = STEPS_IN_LEVEL;
const LAST_STEP: u8 = Training::LEVELS * STEPS_IN_LEVEL - 1;

/// One answer to an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Made as a game's is, so later answers have greater ids.
    pub id: u64,
    pub day: Day,
    pub theme: Theme,
    /// Tells the position from others, in less room.
    pub(crate) key: u32,
    /// The position, if the answer was wrong.
    pub(crate) failed: Option<Position>,
}

impl Answer {
    pub fn new(id: u64, day: Day, theme: Theme, position: &Position, is_right: bool) -> Self {
        Self {
            id,
            day,
            theme,
            key: position.key(),
            failed: (!is_right).then(|| position.clone()),
        }
    }

    /// Two devices whose clocks are behind the latest answer both take the id after it.
    pub(crate) fn order(&self) -> (u64, Day, u32) {
        (self.id, self.day, self.key)
    }
}

/// Every answer, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Training(pub(crate) Vec<Answer>);

impl Training {
    /// How many levels of difficulty there are.
    pub const LEVELS: u8 = 5;

    /// Notes an answer that has just been given. It counts as the latest, whatever the clock says.
    /// A position counts once a day: another tab may have had it too.
    pub fn note(&mut self, mut answer: Answer) {
        if (self.0.iter()).any(|other| (other.key, other.day) == (answer.key, answer.day)) {
            return;
        }
        answer.id = (self.0.last()).map_or(answer.id, |last| answer.id.max(last.id + 1));
        self.0.push(answer);
    }

    /// Takes in another device's answers, or an older copy of these. Returns how many were new.
    pub fn merge(&mut self, other: &Self) -> usize {
        let before = self.0.len();
        for answer in &other.0 {
            if let Err(place) = self.0.binary_search_by_key(&answer.order(), Answer::order) {
                self.0.insert(place, answer.clone());
            }
        }
        self.0.len() - before
    }

    pub fn answer_count(&self) -> usize {
        self.0.len()
    }

    fn in_theme(&self, theme: Theme) -> impl Iterator<Item = &Answer> {
        self.0.iter().filter(move |answer| answer.theme == theme)
    }

    /// The difficulty of the next exercise, from 0.
    pub fn level(&self, theme: Theme) -> u8 {
        self.step(theme) / STEPS_IN_LEVEL
    }

    /// How far a theme has come from its first step to its last, in percent.
    pub fn progress(&self, theme: Theme) -> u32 {
        u32::from(self.step(theme).saturating_sub(FIRST_STEP)) * 100
            / u32::from(LAST_STEP - FIRST_STEP)
    }

    /// The mean of that over the themes.
    pub fn whole_progress(&self) -> u32 {
        let each = Theme::ALL.iter().map(|&theme| self.progress(theme));
        each.sum::<u32>() / Theme::ALL.len() as u32
    }

    fn step(&self, theme: Theme) -> u8 {
        let step = |step: u8, answer: &Answer| match answer.failed {
            Some(_) => step.saturating_sub(STEPS_IN_LEVEL),
            None => (step + 1).min(LAST_STEP),
        };
        self.in_theme(theme).fold(FIRST_STEP, step)
    }

    /// The right answers, and all answers.
    pub fn tally(&self, theme: Theme) -> [usize; 2] {
        let right = self
            .in_theme(theme)
            .filter(|answer| answer.failed.is_none());
        [right.count(), self.in_theme(theme).count()]
    }

    pub(super) fn right_answers(&self) -> impl Iterator<Item = &Answer> {
        self.0.iter().filter(|answer| answer.failed.is_none())
    }

    pub fn has_answered(&self, position: &Position) -> bool {
        let key = position.key();
        self.0.iter().any(|answer| answer.key == key)
    }

    /// The positions whose latest answer was wrong and was given before this day, the earliest first.
    pub fn due(&self, today: Day) -> Vec<(Theme, &Position)> {
        let latest: BTreeMap<_, _> = self
            .0
            .iter()
            .map(|answer| (answer.key, answer.id))
            .collect();
        (self.0.iter())
            .filter(|answer| answer.day < today && latest[&answer.key] == answer.id)
            .filter_map(|answer| Some((answer.theme, answer.failed.as_ref()?)))
            .collect()
    }
}
