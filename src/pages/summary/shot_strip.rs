//! A lone shooter's hits and misses in order. It gives no coordinate away.

use engine::{Outcome, Record, Side};
use leptos::prelude::*;

use crate::text::t;

const IN_A_ROW: usize = 10;

fn kinds(record: &Record) -> impl Iterator<Item = usize> {
    record.shots_by(Side::P1).map(|shot| match shot.outcome {
        Outcome::Miss => 0,
        Outcome::Hit => 1,
        Outcome::Sunk(_) => 2,
    })
}

/// For a message, which can carry a picture only as emoji.
pub fn as_text(record: &Record) -> String {
    let mut text = String::new();
    for (index, kind) in kinds(record).enumerate() {
        if index > 0 && index % IN_A_ROW == 0 {
            text.push('\n');
        }
        text.push(['🟦', '🟧', '💥'][kind]);
    }
    text
}

#[component]
pub fn ShotStrip(record: Record) -> impl IntoView {
    let square = |kind: usize| view! { <i class=["", "is-hit", "is-sinking"][kind]></i> };
    view! {
        <div class="shot-strip" role="img" aria-label=t!("summary-shot-strip")>
            {kinds(&record).map(square).collect_view()}
        </div>
    }
}
