//! Which exercise comes next: one that is due again, one of the player's own mistakes, or a new one.

use ai::{Appraisal, Grade, Order};
use engine::{Cell, Chart, Fleet, Position, Side, Theme, Training, named};
use leptos::prelude::*;
use worker::Generate;

use super::{coach::appraise, requests::ask, studies::Studies, today::today};
use crate::{platform::random, store::use_store};

/// So that a set always has something new.
const MOST_REPEATS: usize = 3;
/// From this level up, new exercises are on the large board.
const CLASSIC_LEVEL: u8 = 2;
/// A set on all themes opens with those that are quickest to find, and to solve.
const THEMES: [Theme; 4] = [Theme::AfterHit, Theme::Line, Theme::LastShip, Theme::Search];

named! {
    pub enum Source {
        Repeat = "repeat",
        Own = "own",
        New = "new",
    }
}

#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub theme: Theme,
    pub source: Source,
    pub position: Position,
    pub appraisal: Appraisal,
    pub answer: Option<Cell>,
}

impl Exercise {
    pub(super) async fn of(theme: Theme, source: Source, position: Position) -> Option<Self> {
        Some(Self {
            theme,
            source,
            appraisal: appraise(position.clone()).await?,
            position,
            answer: None,
        })
    }

    /// Mistakes about one ship often have one answer, and the first would give the rest away.
    fn shares_answer(&self, other: &Self) -> bool {
        [self.source, other.source] == [Source::Own; 2]
            && self.appraisal.best().meets(other.appraisal.best())
    }

    pub fn is_solved(&self) -> bool {
        (self.answer).is_some_and(|cell| self.appraisal.grade(cell) == Grade::Best)
    }
}

/// The exercise to follow these, on one theme or on any.
pub(super) async fn next(before: &[Exercise], wanted: Option<Theme>, studies: Studies) -> Exercise {
    let training = use_store().training().get_untracked();
    for (theme, source, position) in untrack(|| known(&training, before, studies)) {
        let is_fresh = before.iter().all(|other| other.position != position);
        if is_fresh
            && wanted.is_none_or(|wanted| wanted == theme)
            && let Some(exercise) = Exercise::of(theme, source, position).await
            && !before.iter().any(|other| other.shares_answer(&exercise))
        {
            return exercise;
        }
    }
    let uses = |theme| before.iter().filter(|other| other.theme == theme).count();
    // Once each has come up, the weakest comes again.
    let need = |&theme: &Theme| {
        (
            uses(theme),
            uses(theme).min(1) as u8 * training.level(theme),
        )
    };
    let theme = wanted
        .or(THEMES.into_iter().min_by_key(need))
        .unwrap_or(Theme::Search);
    loop {
        if let Some(exercise) = generated(theme, training.level(theme)).await {
            return exercise;
        }
    }
}

/// The repeats that are due, and then the mistakes that have never been set: the latest game's
/// first, and of those the dearest.
fn known(
    training: &Training,
    before: &[Exercise],
    studies: Studies,
) -> Vec<(Theme, Source, Position)> {
    let mut known = Vec::new();
    if before
        .iter()
        .filter(|other| other.source == Source::Repeat)
        .count()
        < MOST_REPEATS
    {
        let due = training.due(today()).into_iter();
        known.extend(due.map(|(theme, position)| (theme, Source::Repeat, position.clone())));
    }
    for (record, study) in studies.ready() {
        for slip in study.slips.iter().filter(|slip| slip.is_exercise) {
            let position = record.chart_before(Side::P1, slip.place).position();
            if !training.has_answered(&position) {
                known.push((slip.theme, Source::Own, position));
            }
        }
    }
    known
}

async fn generated(theme: Theme, level: u8) -> Option<Exercise> {
    let fleet = if level < CLASSIC_LEVEL {
        Fleet::Quick
    } else {
        Fleet::Classic
    };
    let spacing = use_store().settings.read_untracked().rules().spacing;
    let order = Order {
        theme,
        level,
        seed: random::number() as u32,
        board: Chart::new(fleet, spacing).position(),
    };
    Exercise::of(
        theme,
        Source::New,
        ask(Generate(order)).await?.parse().ok()?,
    )
    .await
}
