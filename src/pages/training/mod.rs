//! The place to learn: a worked example for each theme, and short sets of exercises.

mod exercise;
mod fleets;
mod lesson;
mod result;
mod themes;

use engine::Theme;
use leptos::prelude::*;

use self::{
    exercise::ExerciseScreen, fleets::FleetsScreen, lesson::Lesson, result::SetResult,
    themes::Themes,
};
use crate::{
    components::{Keyed, Screen},
    routes::{TrainingQuery, use_asked},
    session::{
        review::Studies,
        training::{Task, TrainingSet},
    },
    text::t,
};

#[component]
pub fn Training() -> impl IntoView {
    let studies = Studies::start();
    let query = use_asked::<TrainingQuery>();
    let screen = move |TrainingQuery { set, theme }| match (set, theme) {
        (Some(id), _) => {
            view! { <SetScreens set=TrainingSet::open(id, theme, studies) theme /> }.into_any()
        }
        (None, Some(theme)) => view! { <Lesson theme /> }.into_any(),
        (None, None) => view! { <Themes /> }.into_any(),
    };
    view! { <Keyed by=move || query.get() children=screen /> }
}

#[component]
fn SetScreens(set: TrainingSet, theme: Option<Theme>) -> impl IntoView {
    let screen = move |(place, _)| match set.exercise(place) {
        Some(exercise) => match exercise.task.clone() {
            Task::Shot(appraisal) => {
                view! { <ExerciseScreen set place exercise appraisal=*appraisal /> }.into_any()
            }
            Task::Fleets(choice) => view! { <FleetsScreen set place choice /> }.into_any(),
        },
        None if place >= TrainingSet::SIZE => view! { <SetResult set theme /> }.into_any(),
        None => view! {
            <Screen title=t!("training") class="scrolling">
                <p class="fallback" role="status">
                    {t!("training-preparing")}
                </p>
            </Screen>
        }
        .into_any(),
    };
    view! { <Keyed by=move || (set.step(), set.exercise(set.step()).is_some()) children=screen /> }
}
