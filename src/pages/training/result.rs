use engine::Theme;
use leptos::prelude::*;

use super::themes::standing;
use crate::{
    components::{Button, Headline, LinkButton, Screen},
    platform::navigation::use_navigation,
    routes::{Page, training_set},
    session::{TrainingSet, new_id},
    store::use_store,
    text::text,
};

/// How a set went, and where its themes now stand.
#[component]
pub(super) fn SetResult(set: TrainingSet, theme: Option<Theme>) -> impl IntoView {
    let (words, text, navigation) = (text(), text().training_page(), use_navigation());
    let (exercises, training) = (set.exercises(), use_store().training().get_untracked());
    let right = exercises.iter().filter(|one| one.is_solved()).count();
    let figure = (text.score)(right, exercises.len());
    let line = if right == exercises.len() {
        text.all_right
    } else {
        text.will_return
    }
    .to_owned();
    let themes = (Theme::ALL.iter().copied())
        .filter(|&theme| exercises.iter().any(|one| one.theme == theme))
        .map(|theme| {
            view! {
                <p>
                    <strong>{text.themes[theme as usize]}</strong>
                    <span class="detail">{standing(&training, theme)}</span>
                </p>
            }
        })
        .collect_view();
    let again = move || navigation.redirect(training_set(new_id(), theme));
    view! {
        <Screen title=words.training.to_owned() class="set-result scrolling">
            <Headline figure line />
            <div class="card">{themes}</div>
            <Button label=text.again class="primary" on_press=again />
            <LinkButton label=text.all_themes to=Page::Training.path() />
        </Screen>
    }
}
