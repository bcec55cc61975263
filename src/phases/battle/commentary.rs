//! The battle in words.

use engine::{BattleView, Shot};
use leptos::prelude::*;

use crate::text::{Names, text};

/// Where the opponent fired last turn, and what each shot did.
pub fn incoming(view: &BattleView, names: &Names) -> Option<String> {
    let text = text();
    // A run of hits is told in one breath, so that a long turn fits a small screen.
    let tell = |alike: &[Shot]| {
        let (last, earlier) = alike.split_last()?;
        let earlier: String = earlier
            .iter()
            .map(|shot| text.cell(shot.cell) + ", ")
            .collect();
        Some(earlier + &text.shot(*last))
    };
    // A salvo's misses are told together, after its hits. Any other turn has that order already.
    let mut shots = Vec::new();
    for is_hit in [true, false] {
        let incoming = view.incoming().iter().copied();
        shots.extend(incoming.filter(|shot| shot.outcome.is_hit() == is_hit));
    }
    let shots: Vec<_> = shots
        .chunk_by(|a, b| a.outcome == b.outcome)
        .filter_map(tell)
        .collect();
    (!shots.is_empty()).then(|| (text.turn_by)(names.name(view.side.other()), &shots))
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
