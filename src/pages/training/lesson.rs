//! A theme's idea, and one worked example.

use ai::Example;
use engine::{Chart, Theme};
use leptos::prelude::*;

use super::{
    exercise::mark,
    fleets::{FleetPair, lesson_of},
};
use crate::{
    components::{Board, FleetAndKey, LinkButton, Picture, Screen, Shape, Sign},
    platform::task::spawn,
    routes::training_set,
    session::{play::new_id, training::Task},
    text::{self, t},
};

#[component]
pub(super) fn Lesson(theme: Theme) -> impl IntoView {
    let task = RwSignal::new(None);
    spawn(async move { task.set(Task::of(theme, Example::of(theme).position).await) });
    let worked = move || {
        task.get()
            .and_then(|task| untrack(|| worked(Example::of(theme), task)))
    };
    view! {
        <Screen title=text::theme(theme) class="lesson wide scrolling">
            <p>{idea(theme)}</p>
            <div class="worked">{worked}</div>
            <LinkButton
                label=t!("training-to-exercises")
                class="primary"
                to=training_set(new_id(), Some(theme))
            />
        </Screen>
    }
}

fn idea(theme: Theme) -> String {
    match theme {
        Theme::Search => t!("training-idea-search"),
        Theme::AfterHit => t!("training-idea-after-hit"),
        Theme::Line => t!("training-idea-line"),
        Theme::LastShip => t!("training-idea-last-ship"),
        Theme::Hiding => t!("training-idea-hiding"),
    }
}

/// Its words are the review's own, so they are checked as those are.
fn worked(Example { position, tempting }: Example, task: Task) -> Option<AnyView> {
    Some(match task {
        Task::Fleets(choice) => {
            let why = lesson_of(&choice);
            view! {
                <FleetPair choice is_answered=true />
                <p class="tip">{why}</p>
            }
            .into_any()
        }
        Task::Shot(appraisal) => {
            let account = mark(&position, &appraisal, tempting?, None);
            let picture = Picture::of_chart(Chart::of(&position)).with(Shape::Aim, tempting);
            let picture = picture.with_advice(&appraisal);
            let picture = Memo::new(move |_| picture.clone());
            view! {
                <FleetAndKey
                    picture
                    signs=vec![Sign::Sight, Sign::Heat, Sign::Chance, Sign::Best]
                />
                <Board label=t!("enemy-board") picture />
                <div class="shot-caption">{account}</div>
            }
            .into_any()
        }
    })
}
