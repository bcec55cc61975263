//! One position: the player aims and fires, and then sees the odds.

use ai::Attempt;
use engine::{Cell, Chart};
use leptos::prelude::*;

use crate::{
    components::{
        Board, Crossings, FleetAndKey, Picture, Screen, Sign, Switch, Ways, chip, remounted,
        tap_gate,
    },
    session::{Exercise, Source, TrainingSet},
    text::text,
};

#[component]
pub(super) fn ExerciseScreen(set: TrainingSet, place: usize, exercise: Exercise) -> impl IntoView {
    let (words, text, gate) = (text(), text().training_page(), tap_gate());
    let (theme, chart) = (
        text.themes[exercise.theme as usize],
        Chart::of(&exercise.position),
    );
    let rules = words.rules(chart.fleet(), exercise.position.spacing());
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
    let picture = Picture::memo(move || {
        let appraisal = &exercise.read_value().appraisal;
        let mut picture = Picture::of_chart(chart.clone());
        picture.aim = answer.get().or(aim.get()).into_iter().collect();
        if let Some(crossings) = &*crossings.read() {
            picture.best = crossings.better();
        } else if answer.get().is_some() {
            picture.best = appraisal.best();
            picture = picture.with_odds(appraisal.odds());
        }
        picture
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
    let on_press = move || match (answer.get_untracked(), aim.get_untracked()) {
        (Some(_), _) => set.go_on_from(place),
        (None, Some(cell)) => fire(cell),
        (None, None) => {}
    };
    let label = move || {
        match answer.get() {
            None => words.fire,
            Some(_) if place + 1 < TrainingSet::SIZE => text.next,
            Some(_) => text.to_result,
        }
        .to_owned()
    };
    let caption = remounted(move || match answer.get() {
        Some(cell) => mark(&exercise.read_value(), cell, crossings.get()),
        None => question(exercise.read_value().source, aim.get()),
    });
    let signs = vec![
        Sign::Sight,
        Sign::Heat,
        Sign::Chance,
        Sign::Best,
        Sign::Ways,
    ];
    view! {
        <Screen title=(text.exercise_of)(place + 1, TrainingSet::SIZE) class="review exercise">
            <p class="theme">
                <strong>{theme}</strong>
                <span class="detail">{rules}</span>
            </p>
            <div class="replay">
                <FleetAndKey picture signs />
                <Board words label=words.enemy_board picture on_tap is_target=true>
                    <Ways crossings />
                </Board>
                <div class="shot-caption" role="status" tabindex="0">
                    {caption}
                </div>
                <div class=move || {
                    ["switches", if answer.get().is_some() { "" } else { " unseen" }].concat()
                }>
                    <Switch
                        label=words.review().show_ways
                        is_on=shows_ways
                        on_change=move |is_on| shows_ways.set(is_on)
                    />
                </div>
                <div class="replay-controls pair">
                    // One button for both, so that it keeps the focus.
                    <button
                        type="button"
                        class="button primary"
                        aria-disabled=move || Some(
                            (answer.get().or(aim.get()).is_none()).to_string(),
                        )
                        on:click=move |_| on_press()
                        prop:textContent=label
                    ></button>
                </div>
            </div>
        </Screen>
    }
}

fn question(source: Source, aim: Option<Cell>) -> AnyView {
    let (words, text) = (text(), text().training_page());
    let line = match aim {
        Some(cell) => (text.aimed)(&words.cell(cell)),
        None => text
            .sources
            .get(source as usize)
            .copied()
            .unwrap_or_default()
            .to_owned(),
    };
    view! {
        <p class="heading">
            <strong>{text.question}</strong>
        </p>
        <p>{line}</p>
    }
    .into_any()
}

fn mark(exercise: &Exercise, cell: Cell, crossings: Option<Crossings>) -> AnyView {
    let (words, text) = (text(), text().training_page());
    let Exercise {
        position,
        appraisal,
        ..
    } = exercise;
    let grade = appraisal.grade(cell);
    let word = if grade.is_mistake() {
        text.wrong
    } else {
        text.right
    };
    let account = match crossings {
        Some(crossings) => crossings.counts(),
        None => view! {
            <p>
                {words
                    .judgement(Attempt {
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
            <strong>{words.cell(cell)}</strong>
            {chip(grade, word)}
        </p>
        {account}
    }
    .into_any()
}
