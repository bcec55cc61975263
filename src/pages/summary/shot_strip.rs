//! A lone shooter's hits and misses in order. It gives no coordinate away.

use engine::{Outcome, Record, Shot};
use leptos::prelude::*;

use crate::text::t;

const IN_A_ROW: usize = 10;

/// For a message, which can carry a picture only as emoji.
pub fn as_text(record: &Record) -> String {
    let square = |shot: &Shot| match shot.outcome {
        Outcome::Miss => '🟦',
        Outcome::Hit => '🟧',
        Outcome::Sunk(_) => '💥',
    };
    let rows = record.shots().chunks(IN_A_ROW);
    let rows: Vec<String> = rows.map(|row| row.iter().map(square).collect()).collect();
    rows.join("\n")
}

#[component]
pub fn ShotStrip(record: Record) -> impl IntoView {
    let square = |&Shot { outcome, .. }| {
        view! {
            <i
                class:is-hit=outcome == Outcome::Hit
                class:is-sinking=matches!(outcome, Outcome::Sunk(_))
            ></i>
        }
    };
    view! {
        <div class="shot-strip" role="img" aria-label=t!("summary-shot-strip")>
            {record.shots().iter().map(square).collect_view()}
        </div>
    }
}
