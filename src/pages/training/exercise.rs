//! One position: the player aims and fires, and then sees the odds.

use ai::Attempt;
use engine::{Cell, Chart};
use leptos::prelude::*;

use crate::{
    components::{
        Board, Crossings, FleetAndKey, Picture, Screen, Shape, Sign, Switch, Ways, chip, tap_gate,
    },
    session::training::{Exercise, Source, TrainingSet},
    text::{self, t},
};

#[component]
pub(super) fn ExerciseScreen(set: TrainingSet, place: usize, exercise: Exercise) -> impl IntoView {
    let gate = tap_gate();
    let (theme, chart) = (text::theme(exercise.theme), Chart::of(&exercise.position));
    let rules = text::rules(chart.fleet(), exercise.position.spacing());
    let (untried, exercise) = (chart.untried(), StoredValue::new(exercise));
    let (aim, shows_ways) = (RwSignal::new(None::<Cell>), RwSignal::new(false));
    let answer = Memo::new(move |_| set.exercise(place)?.answer);

    let crossings = Memo::new(move |_| {
        let (cell, exercise) = (
            answer.get().filter(|_| shows_ways.get())?,
            exercise.read_value(),
        );
        Some(Crossings::of(&exercise.position, &exercise.appraisal, cell))
    });
    let picture = Memo::new(move |_| {
        let appraisal = &exercise.read_value().appraisal;
        let picture = Picture::of_chart(chart.clone()).with(Shape::Aim, answer.get().or(aim.get()));
        match (&*crossings.read(), answer.get()) {
            (Some(crossings), _) => picture.with(Shape::Best, crossings.better().iter()),
            (None, Some(_)) => {
                (picture.with_odds(appraisal.odds())).with(Shape::Best, appraisal.best().iter())
            }
            (None, None) => picture,
        }
    });
    let fire = move |cell| {
        // «Огонь» is about to become «Дальше».
        gate.shut();
        set.answer(place, cell);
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
        Some(_) if place + 1 < TrainingSet::SIZE => t!("training-next"),
        Some(_) => t!("training-to-result"),
    };
    let caption = move || match answer.get() {
        Some(cell) => mark(&exercise.read_value(), cell, crossings.get()),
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
        <Screen
            title=t!("training-exercise-of", number = place + 1, all = TrainingSet::SIZE)
            class="review exercise"
        >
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

fn mark(exercise: &Exercise, cell: Cell, crossings: Option<Crossings>) -> AnyView {
    let Exercise {
        position,
        appraisal,
        ..
    } = exercise;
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
