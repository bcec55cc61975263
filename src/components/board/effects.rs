//! A shot flies and lands. The game has taken it already: only the drawing waits.
//!
//! The effects are a few lasting elements. A class starts them, and style/components/effects.css
//! moves them by transform and opacity alone.

use engine::{Cell, Cells, Mark, Outcome, Shot};
use leptos::prelude::*;

use super::{
    drawing::Drawing,
    frame::{figure, on_cell},
    picture::Picture,
};
use crate::{
    platform::{
        document::has_motion,
        task::{effect, set_if_changed},
        timer::Timer,
    },
    text::t,
};

/// How long a shot is in the air, with motion on: `--flight` in style/tokens.css.
pub const FLIGHT_MS: u32 = 170;

const PARTS: [(&str, &str); 5] = [
    ("ring", "M20 2a18 18 0 1 0 .1 0"),
    ("ring late", "M20 2a18 18 0 1 0 .1 0"),
    (
        "burst",
        "M20 1l4 11 10-7-4 12 9 4-10 4 5 11-11-6-4 9-4-10-11 5 6-10-9-5 11-3-5-11 10 6z",
    ),
    (
        "spray",
        "M20 1v4m12 1l-2 3m9 9h-4m0 14l-3-2m-9 9v-4M9 36l2-3M1 23h4M4 9l4 3",
    ),
    ("shell", "M20 13a7 7 0 1 0 .1 0"),
];

/// The drawing of a picture that changes, with the effects of each new shot.
pub(super) fn played(picture: Memo<Picture>) -> AnyView {
    let first = picture.get_untracked();
    let drawing = Drawing::of(&first);
    let (flight, target) = (Timer::new(FLIGHT_MS), RwSignal::new(Cell::A1));
    let (event, wave) = (RwSignal::new(String::new()), RwSignal::new(Cells::NONE));

    let (mut seen, mut clear) = (first.shot, first.chart.cells(Mark::Clear));
    // Unlike `seen`, never a shot from before the board was drawn.
    let mut played = None::<Shot>;
    let mut in_flight = None;
    effect(move || {
        let picture = picture.read();
        let has_flown = std::mem::replace(&mut in_flight, picture.in_flight).is_some();
        if std::mem::replace(&mut seen, picture.shot) != picture.shot {
            played = picture.shot.filter(|_| has_motion());
            set_if_changed(wave, Cells::NONE);
            match played {
                // Shots that come faster than they fly land at once.
                Some(_) if !has_flown && !untrack(|| flight.is_running()) => flight.start(),
                _ => flight.stop(),
            }
        }
        if let Some(cell) = in_flight.or(played.map(|shot| shot.cell)) {
            set_if_changed(target, cell);
        }
        if flight.is_running() {
            return set_if_changed(event, "flying".to_owned());
        }
        let now_clear = picture.chart.cells(Mark::Clear);
        let marked = now_clear - std::mem::replace(&mut clear, now_clear);
        if played.is_some() && !marked.is_empty() {
            wave.set(marked);
        }
        let landed = played.map(|shot| shot.outcome);
        drawing.draw(&picture, wave.get_untracked(), landed);
        let class = in_flight.map_or(landed.map_or("", class), |_| "flying");
        set_if_changed(event, class.to_owned());
    });

    let parts = PARTS.map(|(class, strokes)| figure(class, strokes));
    let stamp = view! {
        <strong
            aria-hidden="true"
            prop:textContent=move || {
                if event.get() == "sank" { t!("report-sunk") } else { String::new() }
            }
        ></strong>
    };
    let waves = move || if wave.get().is_empty() { "" } else { " waves" };
    view! {
        <div class=move || ["drawing ", &event.get(), waves()].concat()>{drawing.view()}</div>
        {on_cell(
            move || ["effects ", &event.get()].concat(),
            target,
            (Vec::from(parts), stamp).into_any(),
        )}
    }
    .into_any()
}

fn class(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "missed",
        Outcome::Hit => "struck",
        Outcome::Sunk(_) => "sank",
    }
}
