//! The place to learn: how far the player has come, the themes, the two tools and the help.

use ai::Example;
use engine::{Chart, Theme, Training};
use leptos::prelude::*;

use crate::{
    components::{Card, Dial, Icon, LinkButton, Picture, Screen, Sketch},
    platform::history::LATER_ENTRY,
    routes::{Page, lesson, training_set},
    session::{play::new_id, today},
    store::use_store,
    text::{self, t},
};

#[component]
pub(super) fn Themes() -> impl IntoView {
    let training = use_store().training;
    let cards = move || {
        let training = training.get();
        let due = training.due(today()).len();
        let themes = (Theme::ALL.iter().map(|&theme| tile(&training, theme))).collect_view();
        view! {
            <div class="column">
                <div class="card">
                    {progress(&training)} <p>{t!("training-intro")}</p>
                    {(due > 0)
                        .then(|| view! { <p class="tip">{t!("training-due", count = due)}</p> })}
                    <LinkButton
                        label=t!("training-start")
                        class="primary"
                        to=training_set(new_id(), None)
                    />
                </div>
                <LinkButton
                    label=t!("analysis")
                    detail=t!("analysis-detail")
                    class="tile"
                    icon=Icon::LENS
                    to=Page::Analysis.path()
                />
                <LinkButton
                    label=t!("paper")
                    detail=t!("paper-detail")
                    class="tile"
                    icon=Icon::PENCIL
                    to=Page::Paper.path()
                />
                <LinkButton
                    label=t!("help")
                    detail=t!("help-detail")
                    class="tile"
                    icon=Icon::HELP
                    to=Page::Help.path()
                />
            </div>
            <Card title=t!("training-by-theme")>
                <ul class="moments themes">{themes}</ul>
            </Card>
        }
    };
    view! {
        <Screen title=t!("training") class="learning scrolling wide">
            {cards}
        </Screen>
    }
}

/// The one figure for all the themes.
pub(super) fn progress(training: &Training) -> impl IntoView + use<> {
    view! {
        <Dial
            label=t!("training-progress")
            value=training.whole_progress() as u8
            word=t!("training-progress-scale")
            hint=t!("training-progress-hint")
        />
    }
}

fn tile(training: &Training, theme: Theme) -> impl IntoView + use<> {
    let position = Example::of(theme).position;
    let picture = match position.sunk_fleet() {
        Some(layout) => Picture::of_layout(&layout),
        None => Picture::of_chart(Chart::of(&position)),
    };
    view! {
        <li>
            <a href=lesson(theme) prop:state=LATER_ENTRY class="moment">
                <Sketch label=text::theme(theme) picture attr:aria-hidden="true" />
                <span>
                    <strong>{text::theme(theme)}</strong>
                    " "
                    <span class="detail">{standing(training, theme)}</span>
                    <span
                        class="share"
                        style=("--done", training.progress(theme).to_string())
                    ></span>
                </span>
            </a>
        </li>
    }
}

/// «верно 3 из 4».
pub(super) fn standing(training: &Training, theme: Theme) -> String {
    match training.tally(theme) {
        [_, 0] => t!("training-untouched"),
        [right, all] => t!("training-tally", right = right, all = all),
    }
}
