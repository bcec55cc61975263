//! The battle in words.

use engine::{BattleView, Cell, Outcome, Shot};
use leptos::prelude::*;

use crate::{
    components::remounted,
    text::{Names, text},
};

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
    let shots: Vec<_> = view
        .incoming()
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

/// The banner's words: the aim, or else the latest shot.
#[component]
pub fn Report(
    view: Memo<BattleView>,
    aim: Memo<Option<Cell>>,
    names: StoredValue<Names>,
) -> impl IntoView {
    let text = text();
    remounted(move || {
        let view = view.read();
        let (class, cell, headline, detail) = match (aim.get(), view.shots.last()) {
            (Some(cell), _) => ("report", Some(cell), text.aiming, text.tap_again.to_owned()),
            (None, None) => (
                "report",
                None,
                text.pick_a_cell,
                text.first_tap_aims.to_owned(),
            ),
            (None, Some(shot)) => {
                let (class, headline) = match shot.outcome {
                    Outcome::Miss => ("report", text.miss),
                    Outcome::Hit => ("report struck", text.hit),
                    Outcome::Sunk(_) => ("report struck", text.sunk),
                };
                let detail = match (shot.side == view.side, view.may_fire()) {
                    (true, true) => text.fire_again.to_owned(),
                    (true, false) => String::new(),
                    (false, true) if view.changes_hands => {
                        (text.now_firing)(names.read_value().name(view.side))
                    }
                    (false, true) => (text.your_turn_after)(names.read_value().name(shot.side)),
                    (false, false) => names.read_value().name(shot.side).to_owned(),
                };
                (class, Some(shot.cell), headline, detail)
            }
        };
        view! {
            <div class=class>
                <span class="coordinate" translate="no">
                    {cell.map(|cell| text.cell(cell)).unwrap_or_default()}
                </span>
                <p>
                    <strong>{headline}</strong>
                    <span class="detail">{detail}</span>
                </p>
            </div>
        }
    })
}
