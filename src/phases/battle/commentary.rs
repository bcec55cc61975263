//! The battle in words.

use engine::{BattleView, Outcome, Shot};
use leptos::prelude::*;

use crate::text::{Names, text};

/// Where the opponent fired last turn, and what each shot did.
pub fn incoming(view: &BattleView, names: &Names) -> Option<String> {
    let parts = if view.has_salvos {
        by_result(view.incoming())
    } else {
        in_order(view.incoming())
    };
    (!parts.is_empty()).then(|| (text().turn_by)(names.name(view.side.other()), &parts))
}

/// A run of hits is told in one breath, so that a long turn fits a small screen.
fn in_order(shots: &[Shot]) -> Vec<String> {
    let text = text();
    let tell = |alike: &[Shot]| {
        let (last, earlier) = alike.split_last()?;
        let earlier: String = earlier
            .iter()
            .map(|shot| text.cell(shot.cell) + ", ")
            .collect();
        Some(earlier + &text.shot(*last))
    };
    let runs = shots.chunk_by(|a, b| a.outcome == b.outcome);
    runs.filter_map(tell).collect()
}

/// A salvo has up to ten shots, so each result is named once: the worst first.
fn by_result(shots: &[Shot]) -> Vec<String> {
    let text = text();
    let result = |shot: &Shot| match shot.outcome {
        Outcome::Sunk(_) => text.cell_sunk,
        Outcome::Hit => text.cell_hit,
        Outcome::Miss => text.cell_miss,
    };
    let tell = |word: &str| {
        let alike = shots.iter().filter(|shot| result(shot) == word);
        let cells: Vec<_> = alike.map(|shot| text.cell(shot.cell)).collect();
        // No line may start with a result, or it reads as the next cell's.
        (!cells.is_empty()).then(|| [&cells.join(" "), ",\u{a0}", word].concat())
    };
    let words = [text.cell_sunk, text.cell_hit, text.cell_miss];
    words.into_iter().filter_map(tell).collect()
}

#[component]
pub fn LastTurn(view: Memo<BattleView>, names: StoredValue<Names>) -> impl IntoView {
    let text = text();
    let told = move || incoming(&view.read(), &names.read_value());
    view! {
        // A long turn scrolls, and a keyboard must be able to scroll it.
        <div
            class="aside"
            role="group"
            aria-label=text.last_turn
            tabindex="0"
            prop:textContent=move || told().unwrap_or_else(|| text.no_shots_yet.to_owned())
        ></div>
    }
}

/// For a shooter whom nobody fires at: the shots so far, and what they are for.
#[component]
pub fn Goal(view: Memo<BattleView>, names: StoredValue<Names>) -> impl IntoView {
    let (text, goal) = (text(), names.read_value().goal(&view.read_untracked()));
    view! {
        <div class="aside">
            <p class="count" prop:textContent=move || (text.shots)(view.read().shots.len())></p>
            <p>{goal}</p>
        </div>
    }
}
