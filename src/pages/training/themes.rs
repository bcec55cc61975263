use engine::{Theme, Training};
use leptos::prelude::*;

use crate::{
    components::{Card, Icon, LinkButton, Screen},
    routes::training_set,
    session::{play::new_id, today},
    store::use_store,
    text::{self, t},
};

/// The way into a set, and how each theme stands.
#[component]
pub(super) fn Themes() -> impl IntoView {
    let training = use_store().training;
    let cards = move || {
        let (training, id) = (training.get(), new_id());
        let due = training.due(today()).len();
        let themes = (Theme::ALL.iter().copied())
            .map(|theme| {
                let (label, detail) = (text::theme(theme), standing(&training, theme));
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
                <p>{t!("training-intro")}</p>
                {(due > 0).then(|| view! { <p class="tip">{t!("training-due", count = due)}</p> })}
                <LinkButton label=t!("training-start") class="primary" to=training_set(id, None) />
            </div>
            <Card title=t!("training-by-theme")>
                <ul class="games">{themes}</ul>
            </Card>
        }
    };
    view! {
        <Screen title=t!("training") class="scrolling">
            {cards}
        </Screen>
    }
}

/// «уровень 2 из 5 · верно 3 из 4».
pub(super) fn standing(training: &Training, theme: Theme) -> String {
    let level = t!(
        "training-level",
        level = training.level(theme) + 1,
        all = Training::LEVELS
    );
    match training.tally(theme) {
        [_, 0] => level,
        [right, all] => text::facts([level, t!("training-tally", right = right, all = all)]),
    }
}
