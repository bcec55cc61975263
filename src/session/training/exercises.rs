//! Which exercise comes next: one that is due again, one of the player's own mistakes, or a new one.

use ai::{Appraisal, Order, hiding::TwoFleets};
use engine::{Cell, Chart, Day, Fleet, Position, Record, Side, Theme, Training};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use worker::Generate;

use crate::{
    platform::{random, task::breather},
    session::{
        requests::ask,
        review::{Studies, appraise},
        today::today,
    },
    store::{Study, use_store},
};

/// So that a set always has something new.
const MOST_REPEATS: usize = 3;
/// From this level up, new exercises are on the large board.
const CLASSIC_LEVEL: u8 = 2;
/// A mixed set opens with the themes that are quickest to find, and to solve. Hiding has its own sets.
const THEMES: [Theme; 4] = [Theme::AfterHit, Theme::Line, Theme::LastShip, Theme::Search];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Repeat,
    Own,
    New,
}

#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub theme: Theme,
    pub source: Source,
    pub position: Position,
    pub task: Task,
    pub answer: Option<Reply>,
}

#[derive(Clone, PartialEq)]
pub enum Task {
    /// Find a shot that is no mistake.
    Shot(Box<Appraisal>),
    /// Say which fleet lasts longer.
    Fleets(TwoFleets),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Reply {
    Cell(Cell),
    /// By its place among the two.
    Fleet(usize),
}

impl Task {
    pub async fn of(theme: Theme, position: Position) -> Option<Self> {
        Some(match theme {
            Theme::Hiding => Self::Fleets(TwoFleets::of(position)?),
            _ => Self::Shot(Box::new(appraise(position).await?)),
        })
    }
}

impl Exercise {
    pub(super) async fn of(theme: Theme, source: Source, position: Position) -> Option<Self> {
        Some(Self {
            theme,
            source,
            task: Task::of(theme, position.clone()).await?,
            position,
            answer: None,
        })
    }

    /// Mistakes about one ship often have one answer, and the first would give the rest away.
    fn shares_answer(&self, other: &Self) -> bool {
        [self.source, other.source] == [Source::Own; 2]
            && matches!((&self.task, &other.task), (Task::Shot(a), Task::Shot(b)) if a.sound().meets(b.sound()))
    }

    pub fn is_solved(&self) -> bool {
        match (&self.task, self.answer) {
            (Task::Shot(appraisal), Some(Reply::Cell(cell))) => appraisal.sound().contains(cell),
            (Task::Fleets(choice), Some(Reply::Fleet(place))) => place == choice.better(),
            _ => false,
        }
    }
}

/// The exercise to follow these, on one theme or on any.
pub(super) async fn next(before: &[Exercise], wanted: Option<Theme>, studies: Studies) -> Exercise {
    let training = use_store().training.get_untracked();
    let known = untrack(|| known(&training, today(), &studies.ready(), before));
    for (theme, source, position) in known {
        if wanted.is_none_or(|wanted| wanted == theme)
            && let Some(exercise) = Exercise::of(theme, source, position).await
            && !before.iter().any(|other| other.shares_answer(&exercise))
        {
            return exercise;
        }
    }
    let theme = wanted.unwrap_or_else(|| neediest_theme(&training, before));
    loop {
        if let Some(exercise) = generated(theme, training.level(theme)).await {
            return exercise;
        }
    }
}

/// The repeats that are due, and then the mistakes that have never been set: the latest game's
/// first, and of those the dearest. None is in the set already.
fn known(
    training: &Training,
    today: Day,
    games: &[(Record, Study)],
    before: &[Exercise],
) -> Vec<(Theme, Source, Position)> {
    let mut known = Vec::new();
    let repeats = before.iter().filter(|other| other.source == Source::Repeat);
    if repeats.count() < MOST_REPEATS {
        let due = training.due(today).into_iter();
        known.extend(due.map(|(theme, position)| (theme, Source::Repeat, position.clone())));
    }
    for (record, study) in games {
        for slip in study.slips.iter().filter(|slip| slip.is_exercise) {
            let position = record.chart_before(Side::P1, slip.place).position();
            if !training.has_answered(&position) {
                known.push((slip.theme, Source::Own, position));
            }
        }
    }
    known.retain(|(_, _, position)| before.iter().all(|other| other.position != *position));
    known
}

/// Each theme comes up once, and then the weakest comes again.
fn neediest_theme(training: &Training, before: &[Exercise]) -> Theme {
    let need = |&theme: &Theme| {
        let uses = before.iter().filter(|other| other.theme == theme).count();
        (uses, (uses > 0).then(|| training.level(theme)))
    };
    THEMES.into_iter().min_by_key(need).unwrap_or(Theme::Search)
}

async fn generated(theme: Theme, level: u8) -> Option<Exercise> {
    let seed = random::number() as u32;
    if theme == Theme::Hiding {
        let choice = TwoFleets::new(level, seed, breather()).await;
        return Some(Exercise {
            theme,
            source: Source::New,
            position: choice.position.clone(),
            task: Task::Fleets(choice),
            answer: None,
        });
    }
    let fleet = if level < CLASSIC_LEVEL {
        Fleet::Quick
    } else {
        Fleet::Classic
    };
    let spacing = use_store().settings.read_untracked().next.rules().spacing;
    let order = Order {
        theme,
        level,
        seed,
        board: Chart::new(fleet, spacing).position(),
    };
    Exercise::of(theme, Source::New, ask(Generate(order)).await?).await
}

#[cfg(test)]
mod tests {
    use engine::Answer;

    use super::*;

    /// Positions differ by the cell of their one miss.
    fn exercise(theme: Theme, source: Source, miss: usize) -> Exercise {
        let mut marks = ["........"; 8].join("/");
        marks.replace_range(miss..=miss, "o");
        let line = format!("quick apart {marks}");
        let position: Position = line.parse().unwrap();
        Exercise {
            theme,
            source,
            task: Task::Shot(Box::new(ai::appraise(&position).unwrap())),
            position,
            answer: None,
        }
    }

    fn after(answers: impl IntoIterator<Item = (Exercise, bool)>) -> Training {
        let mut training = Training::default();
        for (exercise, is_right) in answers {
            training.note(Answer::new(
                1,
                Day(1),
                exercise.theme,
                &exercise.position,
                is_right,
            ));
        }
        training
    }

    #[test]
    fn a_set_repeats_each_failed_exercise_once_and_three_at_most() {
        let failed: Vec<_> = (0..5)
            .map(|miss| exercise(Theme::Search, Source::Repeat, miss))
            .collect();
        let training = after(failed.iter().map(|one| (one.clone(), false)));
        let offered = |today, set: usize| known(&training, today, &[], &failed[..set]).len();
        assert_eq!(offered(Day(1), 0), 0);
        assert_eq!([0, 1, 2, 3].map(|set| offered(Day(2), set)), [5, 4, 3, 0]);
    }

    #[test]
    fn every_theme_comes_up_before_the_weakest_comes_again() {
        let strong = THEMES.into_iter().filter(|&theme| theme != Theme::LastShip);
        let mut misses = 0..;
        let solved = |theme| {
            let misses = misses.by_ref().filter(|miss| miss % 9 != 8).take(10);
            Vec::from_iter(misses.map(|miss| (exercise(theme, Source::New, miss), true)))
        };
        let (training, mut set) = (after(strong.flat_map(solved)), Vec::new());
        for _ in 0..5 {
            set.push(exercise(neediest_theme(&training, &set), Source::New, 0));
        }
        let themes: Vec<_> = set.iter().map(|one| one.theme).collect();
        assert_eq!((&themes[..4], themes[4]), (&THEMES[..], Theme::LastShip));
    }
}
