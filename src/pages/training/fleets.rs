//! Two fleets side by side: the player says which lasts longer, and then sees.

use ai::{Grade, hiding::TwoFleets};
use engine::Layout;
use leptos::prelude::*;

use super::exercise::{title, way_on};
use crate::{
    components::{Button, Picture, Screen, Sketch, announce, chip, tap_gate},
    session::training::{Reply, TrainingSet},
    text::{self, t},
};

#[component]
pub(super) fn FleetsScreen(set: TrainingSet, place: usize, choice: TwoFleets) -> impl IntoView {
    let answer = Memo::new(move |_| set.exercise(place)?.answer);
    let is_answered = Signal::derive(move || answer.get().is_some());
    let better = choice.better();
    let verdict = move |picked: Reply| {
        if picked == Reply::Fleet(better) {
            (Grade::Best, t!("training-right"))
        } else {
            (Grade::Inaccurate, t!("training-other-fleet"))
        }
    };
    let on_pick = Callback::new(move |fleet: usize| {
        if !is_answered.get_untracked() {
            tap_gate().shut();
            set.answer(place, Reply::Fleet(fleet));
            announce(&verdict(Reply::Fleet(fleet)).1);
        }
    });
    let why = lesson_of(&choice);
    view! {
        <Screen title=title(place) class="exercise broad scrolling">
            <p class="question">
                <strong>{t!("training-which-fleet")}</strong>
                " "
                {move || answer.get().map(verdict).map(|(grade, word)| chip(grade, word))}
            </p>
            <FleetPair choice is_answered on_pick />
            <Show when=move || is_answered.get()>
                <Button
                    label=way_on(place)
                    class="primary guarded"
                    on_press=move || set.go_on_from(place)
                />
                <p class="tip">{why.clone()}</p>
            </Show>
        </Screen>
    }
}

/// What is wrong with the fleet that falls sooner.
pub(super) fn lesson_of(choice: &TwoFleets) -> Option<String> {
    let worse = 1 - choice.better();
    let advice = text::hiding_advice(&choice.fleets[worse].0)?;
    Some(t!("name-and-line", name = name(worse), line = advice))
}

fn name(place: usize) -> String {
    t!("training-fleet", number = place + 1)
}

#[component]
pub(super) fn FleetPair(
    choice: TwoFleets,
    /// Whether each says how long it lasts.
    #[prop(into)]
    is_answered: Signal<bool>,
    #[prop(optional)] on_pick: Option<Callback<usize>>,
) -> impl IntoView {
    let better = choice.better();
    let fleet = |(place, (layout, lasts)): (usize, (Layout, f32))| {
        let ships = text::list(layout.ships().iter().copied().map(text::ship));
        let heading = match on_pick {
            Some(on_pick) => view! {
                <Button
                    label=name(place)
                    class="take guarded"
                    is_idle=is_answered
                    on_press=move || on_pick.run(place)
                />
            }
            .into_any(),
            None => view! { <strong>{name(place)}</strong> }.into_any(),
        };
        let lasts = move || {
            is_answered
                .get()
                .then(|| t!("training-lasts", count = lasts.round() as u8))
        };
        view! {
            <li class:better=move || is_answered.get() && place == better>
                <Sketch label=ships picture=Picture::of_layout(&layout) />
                {heading}
                <p prop:textContent=move || lasts().unwrap_or_default()></p>
            </li>
        }
    };
    view! {
        <ul class="fleet-pair">
            {choice.fleets.into_iter().enumerate().map(fleet).collect_view()}
        </ul>
    }
}
