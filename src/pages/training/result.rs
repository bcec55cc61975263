use engine::Theme;
use leptos::prelude::*;

use super::themes::{progress, standing};
use crate::{
    components::{Button, Headline, LinkButton, Screen},
    platform::navigation::use_navigation,
    routes::{Page, training_set},
    session::{play::new_id, training::TrainingSet},
    store::use_store,
    text::{self, t},
};

/// How a set went, and where its themes now stand.
#[component]
pub(super) fn SetResult(set: TrainingSet, theme: Option<Theme>) -> impl IntoView {
    let navigation = use_navigation();
    let (exercises, training) = (set.exercises(), use_store().training.get_untracked());
    let right = exercises.iter().filter(|one| one.is_solved()).count();
    let figure = t!("training-score", right = right, all = exercises.len());
    let line = if right == exercises.len() {
        t!("training-all-right")
    } else {
        t!("training-will-return")
    };
    let themes = (Theme::ALL.iter().copied())
        .filter(|&theme| exercises.iter().any(|one| one.theme == theme))
        .map(|theme| {
            view! {
                <p>
                    <strong>{text::theme(theme)}</strong>
                    <span class="detail">{standing(&training, theme)}</span>
                </p>
            }
        })
        .collect_view();
    let again = move || navigation.redirect(training_set(new_id(), theme));
    view! {
        <Screen title=t!("training") class="set-result scrolling">
            <Headline figure line />
            <div class="card">{progress(&training)} {themes}</div>
            <Button label=t!("training-again") class="primary" on_press=again />
            <LinkButton label=t!("training-all-themes") to=Page::Training.path() />
        </Screen>
    }
}
