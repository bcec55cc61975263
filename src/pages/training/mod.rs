//! Short sets of positions, each with a clear best answer.

mod exercise;
mod result;
mod themes;

use engine::Theme;
use leptos::prelude::*;

use self::{exercise::ExerciseScreen, result::SetResult, themes::Themes};
use crate::{
    components::{Keyed, Screen},
    routes::{TrainingQuery, use_asked},
    session::{review::Studies, training::TrainingSet},
    text::t,
};

#[component]
pub fn Training() -> impl IntoView {
    let studies = Studies::start();
    let query = use_asked::<TrainingQuery>();
    let screen = move |TrainingQuery { set, theme }| match set {
        Some(id) => {
            view! { <SetScreens set=TrainingSet::open(id, theme, studies) theme /> }.into_any()
        }
        None => view! { <Themes /> }.into_any(),
    };
    view! { <Keyed by=move || query.get() children=screen /> }
}

#[component]
fn SetScreens(set: TrainingSet, theme: Option<Theme>) -> impl IntoView {
    let screen = move |(place, _)| match set.exercise(place) {
        Some(exercise) => view! { <ExerciseScreen set place exercise /> }.into_any(),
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
