//! A shot flies and lands. The game has taken it already: only the drawing waits.
//!
//! The effects are a few lasting elements. A class starts them, and style/components/effects.css
//! moves them by transform and opacity alone.

use std::mem::replace;

use engine::{Cell, Cells, Mark, Outcome, Shot};
use leptos::prelude::*;

use super::{
    drawing::Drawing,
    frame::{Figure, OnCell},
    picture::{Picture, Shape},
};
use crate::{
    platform::{document::has_motion, task::set_if_changed, timer::Timer},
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

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Still,
    Flying,
    Missed,
    Struck,
    Sank,
}

impl From<Outcome> for Motion {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Miss => Self::Missed,
            Outcome::Hit => Self::Struck,
            Outcome::Sunk(_) => Self::Sank,
        }
    }
}

/// The drawing of a picture that changes, with the effects of each new shot.
#[component]
pub fn Played(picture: Memo<Picture>) -> impl IntoView {
    let first = picture.get_untracked();
    let drawing = Drawing::of(&first);
    let drawn = drawing.view();
    let (flight, target) = (Timer::new(FLIGHT_MS), RwSignal::new(Cell::A1));
    let (motion, wave) = (RwSignal::new(Motion::Still), RwSignal::new(Cells::NONE));

    let (mut seen, mut clear) = (first.shot, first.chart.cells(Mark::Clear));
    // Unlike `seen`, never a shot from before the board was drawn.
    let mut played = None::<Shot>;
    let mut in_flight = None;
    Effect::new(move || {
        let picture = picture.read();
        let has_flown = replace(&mut in_flight, picture.cells(Shape::InFlight).first()).is_some();
        if replace(&mut seen, picture.shot) != picture.shot {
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
            return set_if_changed(motion, Motion::Flying);
        }
        let now_clear = picture.chart.cells(Mark::Clear);
        let marked = now_clear - replace(&mut clear, now_clear);
        if played.is_some() && !marked.is_empty() {
            wave.set(marked);
        }
        let landed = played.map(|shot| shot.outcome);
        drawing.draw(&picture, wave.get_untracked(), landed);
        let now = match in_flight {
            Some(_) => Motion::Flying,
            None => landed.map_or(Motion::Still, Motion::from),
        };
        set_if_changed(motion, now);
    });

    let is = move |wanted| move || motion.get() == wanted;
    let parts = PARTS.map(|(class, strokes)| view! { <Figure class strokes /> });
    let stamp = move || match motion.get() {
        Motion::Sank => t!("report-sunk"),
        _ => String::new(),
    };
    view! {
        <div
            class="drawing"
            class:struck=is(Motion::Struck)
            class:sank=is(Motion::Sank)
            class:waves=move || !wave.get().is_empty()
        >
            {drawn}
        </div>
        <OnCell
            cell=target
            class:effects=true
            class:flying=is(Motion::Flying)
            class:missed=is(Motion::Missed)
            class:struck=is(Motion::Struck)
            class:sank=is(Motion::Sank)
        >
            {parts}
            <strong aria-hidden="true" prop:textContent=stamp></strong>
        </OnCell>
    }
}
