//! One set of exercises. Each is found while the one before is on the screen.

use engine::{Answer, Position, Theme};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::exercises::{self, Exercise, Reply, Source};
use crate::{
    platform::{tab, task::spawn},
    session::{play::new_id, review::Studies, today::today},
    store::use_store,
};

/// The tab remembers its latest set, so that Back and a reload lead to the same exercise.
const KEY: &str = "training-set";

#[derive(Clone, Copy)]
pub struct TrainingSet {
    exercises: RwSignal<Vec<Exercise>>,
    /// The place of the exercise on the screen. [`Self::SIZE`] is the result.
    step: RwSignal<usize>,
}

impl TrainingSet {
    pub const SIZE: usize = 5;

    /// Goes on with the set of this id, or else starts it.
    pub fn open(id: u64, theme: Option<Theme>, studies: Studies) -> Self {
        let set = Self {
            exercises: RwSignal::default(),
            step: RwSignal::new(0),
        };
        let is_open = RwSignal::new(false);
        spawn(async move {
            if let Some((step, exercises)) = recall(id).await {
                set.exercises.set(exercises);
                set.step.set(step);
            }
            is_open.set(true);
        });
        let is_short = Memo::new(move |_| {
            let found = set.exercises.read().len();
            (is_open.get() && found < (set.step.get() + 2).min(Self::SIZE)).then_some(found)
        });
        Effect::new(move || {
            if is_short.get().is_some() {
                spawn(async move {
                    let next =
                        exercises::next(&set.exercises.get_untracked(), theme, studies).await;
                    set.exercises.write().push(next);
                });
            }
        });
        Effect::new(move || {
            if is_open.get() {
                remember(id, set.step.get(), &set.exercises.read());
            }
        });
        set
    }

    pub fn step(self) -> usize {
        self.step.get()
    }

    /// `None` while it is being found. Tracked.
    pub fn exercise(self, place: usize) -> Option<Exercise> {
        self.exercises.read().get(place).cloned()
    }

    pub fn exercises(self) -> Vec<Exercise> {
        self.exercises.get_untracked()
    }

    /// Only the first answer to an exercise counts.
    pub fn answer(self, place: usize, reply: Reply) {
        let mut exercises = self.exercises.write();
        if let Some(exercise) = exercises.get_mut(place).filter(|one| one.answer.is_none()) {
            exercise.answer = Some(reply);
            let Exercise {
                theme, position, ..
            } = &*exercise;
            let answer = Answer::new(
                new_id(),
                untrack(today),
                *theme,
                position,
                exercise.is_solved(),
            );
            use_store().training.edit(|training| training.note(answer));
        }
    }

    pub fn go_on_from(self, place: usize) {
        self.step.set(place + 1);
    }
}

/// A set without its tasks, which are worked out again.
#[derive(Serialize, Deserialize)]
struct Remembered {
    id: u64,
    step: usize,
    exercises: Vec<(Theme, Source, Position, Option<Reply>)>,
}

fn remember(id: u64, step: usize, exercises: &[Exercise]) {
    let kept = |one: &Exercise| (one.theme, one.source, one.position.clone(), one.answer);
    let exercises = exercises.iter().map(kept).collect();
    tab::remember(
        KEY,
        &Remembered {
            id,
            step,
            exercises,
        },
    );
}

async fn recall(id: u64) -> Option<(usize, Vec<Exercise>)> {
    let set = tab::recall::<Remembered>(KEY).filter(|set| set.id == id)?;
    let mut exercises = Vec::new();
    for (theme, source, position, answer) in set.exercises {
        let exercise = Exercise::of(theme, source, position).await?;
        exercises.push(Exercise { answer, ..exercise });
    }
    (set.step <= exercises.len()).then_some((set.step, exercises))
}
