//! Short sets of positions, each with a clear best answer.

mod exercise;
mod result;
mod themes;

use engine::Theme;
use leptos::prelude::*;

use self::{exercise::ExerciseScreen, result::SetResult, themes::Themes};
use crate::{
    components::{Screen, remounted},
    routes::{query, query_number},
    session::{Studies, TrainingSet},
    text::t,
};

#[component]
pub fn Training() -> impl IntoView {
    let studies = Studies::start();
    let asked = Memo::new(|_| {
        let theme = query("theme").and_then(|theme| Theme::from_name(&theme));
        Some((query_number("set")?, theme))
    });
    remounted(move || match asked.get() {
        Some((id, theme)) => screens(TrainingSet::open(id, theme, studies), theme),
        None => view! { <Themes /> }.into_any(),
    })
}

fn screens(set: TrainingSet, theme: Option<Theme>) -> AnyView {
    let shown = Memo::new(move |_| (set.step(), set.exercise(set.step()).is_some()));
    remounted(move || match shown.get() {
        (TrainingSet::SIZE.., _) => view! { <SetResult set theme /> }.into_any(),
        (place, true) => untrack(|| set.exercise(place))
            .map(|exercise| view! { <ExerciseScreen set place exercise /> })
            .into_any(),
        (_, false) => view! {
            <Screen title=t!("training") class="scrolling">
                <p class="fallback" role="status">
                    {t!("training-preparing")}
                </p>
            </Screen>
        }
        .into_any(),
    })
}
