use engine::{Theme, Training};
use leptos::prelude::*;

use crate::{
    components::{Card, Icon, LinkButton, Screen, remounted},
    routes::training_set,
    session::{new_id, today},
    store::use_store,
    text::text,
};

/// The way into a set, and how each theme stands.
#[component]
pub(super) fn Themes() -> impl IntoView {
    let (words, text, training) = (text(), text().training_page(), use_store().training());
    let cards = remounted(move || {
        let (training, id) = (training.get(), new_id());
        let due = training.due(today()).len();
        let themes = (Theme::ALL.iter().copied())
            .map(|theme| {
                let (label, detail) = (text.themes[theme as usize], standing(&training, theme));
                let to = training_set(id + 1 + theme as u64, Some(theme));
                view! {
                    <li>
                        <LinkButton label detail class="tile quiet" icon=Icon::NEXT to />
                    </li>
                }
            })
            .collect_view();
        view! {
            <div class="card">
                <p>{text.intro}</p>
                {(due > 0).then(|| view! { <p class="tip">{(text.due)(due)}</p> })}
                <LinkButton label=text.start class="primary" to=training_set(id, None) />
            </div>
            <Card title=text.by_theme>
                <ul class="games">{themes}</ul>
            </Card>
        }
    });
    view! {
        <Screen title=words.training.to_owned() class="scrolling">
            {cards}
        </Screen>
    }
}

/// «уровень 2 из 5 · верно 3 из 4».
pub(super) fn standing(training: &Training, theme: Theme) -> String {
    let text = text().training_page();
    let level = (text.level)(training.level(theme) + 1, Training::LEVELS);
    match training.tally(theme) {
        [_, 0] => level,
        [right, all] => format!("{level} · {}", (text.tally)(right, all)),
    }
}
