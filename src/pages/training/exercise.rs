//! One position: the player aims and fires, and then sees the odds.

use ai::{Appraisal, Attempt};
use engine::{Cell, Chart, Position};
use leptos::prelude::*;

use crate::{
    components::{
        Board, Crossings, FleetAndKey, Picture, Screen, Shape, Sign, Switch, Ways, chip, tap_gate,
    },
    session::training::{Exercise, Reply, Source, TrainingSet},
    text::{self, t},
};

#[component]
pub(super) fn ExerciseScreen(
    set: TrainingSet,
    place: usize,
    exercise: Exercise,
    appraisal: Appraisal,
) -> impl IntoView {
    let gate = tap_gate();
    let (theme, chart) = (text::theme(exercise.theme), Chart::of(&exercise.position));
    let rules = text::rules(chart.fleet(), exercise.position.spacing());
    let (untried, exercise) = (chart.untried(), StoredValue::new(exercise));
    let appraisal = StoredValue::new(appraisal);
    let (aim, shows_ways) = (RwSignal::new(None::<Cell>), RwSignal::new(false));
    let answer = Memo::new(move |_| match set.exercise(place)?.answer? {
        Reply::Cell(cell) => Some(cell),
        Reply::Fleet(_) => None,
    });

    let crossings = Memo::new(move |_| {
        let (cell, exercise) = (
            answer.get().filter(|_| shows_ways.get())?,
            exercise.read_value(),
        );
        Some(Crossings::of(
            &exercise.position,
            &appraisal.read_value(),
            cell,
        ))
    });
    let picture = Memo::new(move |_| {
        let picture = Picture::of_chart(chart.clone()).with(Shape::Aim, answer.get().or(aim.get()));
        match (&*crossings.read(), answer.get()) {
            (Some(crossings), _) => picture.with(Shape::Best, crossings.better().iter()),
            (None, Some(_)) => picture.with_advice(&appraisal.read_value()),
            (None, None) => picture,
        }
    });
    let fire = move |cell| {
        // «Огонь» is about to become «Дальше».
        gate.shut();
        set.answer(place, Reply::Cell(cell));
    };
    let on_tap = move |cell: Cell| {
        if answer.get_untracked().is_none() && untried.contains(cell) {
            match aim.get_untracked() {
                Some(aimed) if aimed == cell => fire(cell),
                _ => aim.set(Some(cell)),
            }
        }
    };
    let fires_at = Signal::derive(move || aim.get().filter(|_| answer.get().is_none()));
    let on_press = move || match (answer.get_untracked(), aim.get_untracked()) {
        (Some(_), _) => set.go_on_from(place),
        (None, Some(cell)) => fire(cell),
        (None, None) => {}
    };
    let label = move || match answer.get() {
        None => t!("fire"),
        Some(_) => way_on(place),
    };
    let caption = move || match answer.get() {
        Some(cell) => mark(
            &exercise.read_value().position,
            &appraisal.read_value(),
            cell,
            crossings.get(),
        ),
        None => question(exercise.read_value().source, aim.get()),
    };
    let signs = vec![
        Sign::Sight,
        Sign::Heat,
        Sign::Chance,
        Sign::Best,
        Sign::Ways,
    ];
    view! {
        <Screen title=title(place) class="review exercise">
            <p class="theme">
                <strong>{theme}</strong>
                <span class="detail">{rules}</span>
            </p>
            <div class="replay">
                <FleetAndKey picture signs />
                <Board label=t!("enemy-board") picture on_tap is_target=true fires_at>
                    <Ways crossings />
                </Board>
                <div class="shot-caption" role="status" tabindex="0">
                    {caption}
                </div>
                <div class="switches" class:unseen=move || answer.get().is_none()>
                    <Switch
                        label=t!("review-show-ways")
                        is_on=shows_ways
                        on_change=move |is_on| shows_ways.set(is_on)
                    />
                </div>
                <div class="replay-controls pair">
                    // One button for both, so that it keeps the focus.
                    <button
                        type="button"
                        class="button primary guarded"
                        aria-disabled=move || answer.get().or(aim.get()).is_none().to_string()
                        on:click=move |_| on_press()
                        prop:textContent=label
                    ></button>
                </div>
            </div>
        </Screen>
    }
}

fn question(source: Source, aim: Option<Cell>) -> AnyView {
    let line = match (aim, source) {
        (Some(cell), _) => t!("training-aimed", cell = text::cell(cell)),
        (None, Source::Repeat) => t!("training-source-repeat"),
        (None, Source::Own) => t!("training-source-own-match"),
        (None, Source::New) => String::new(),
    };
    view! {
        <p class="heading">
            <strong>{t!("training-question")}</strong>
        </p>
        <p>{line}</p>
    }
    .into_any()
}

pub(super) fn title(place: usize) -> String {
    t!(
        "training-exercise-of",
        number = place + 1,
        all = TrainingSet::SIZE
    )
}

/// The button after an answer.
pub(super) fn way_on(place: usize) -> String {
    if place + 1 < TrainingSet::SIZE {
        t!("training-next")
    } else {
        t!("training-to-result")
    }
}

/// Whether a shot is right, and why.
pub(super) fn mark(
    position: &Position,
    appraisal: &Appraisal,
    cell: Cell,
    crossings: Option<Crossings>,
) -> AnyView {
    let grade = appraisal.grade(cell);
    let word = if grade.is_mistake() {
        t!("training-wrong")
    } else {
        t!("training-right")
    };
    let account = match crossings {
        Some(crossings) => crossings.counts(),
        None => view! {
            <p>
                {text::judgement(Attempt {
                    position,
                    appraisal,
                    cell,
                    hit: false,
                })}
            </p>
        }
        .into_any(),
    };
    view! {
        <p class="heading">
            <strong>{text::cell(cell)}</strong>
            {chip(grade, word)}
        </p>
        {account}
    }
    .into_any()
}
