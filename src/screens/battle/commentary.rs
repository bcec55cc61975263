//! The battle in words.

use engine::{BattleView, Cell, Mode, Outcome, Shot};
use leptos::prelude::*;

use crate::{components::redrawn, screens::cast::Cast, text::text};

/// Whose turn it is, or how it ended.
pub fn title(view: &BattleView, cast: &Cast) -> String {
    let text = text();
    match view.mode {
        _ if view.is_over() => text.result(view.mode, view.turn, cast.name(view.turn)),
        Mode::Computer { .. } if view.turn == view.side => text.your_turn.to_owned(),
        Mode::Computer { .. } => text.computers_turn.to_owned(),
        Mode::Friends { .. } if view.turn == view.side => (text.turn_of)(cast.name(view.turn)),
        Mode::Friends { .. } => text.turn_over.to_owned(),
        Mode::Daily(_) => text.daily.to_owned(),
        Mode::Challenge => text.hunt.to_owned(),
    }
}

/// Where the opponent fired last turn, and what each shot did.
pub fn incoming(view: &BattleView, cast: &Cast) -> Option<String> {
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
    (!shots.is_empty()).then(|| format!("{}:\n{}", cast.name(view.side.other()), shots.join(";\n")))
}

/// The note above the large board.
#[component]
pub fn Aside(view: Memo<BattleView>, cast: StoredValue<Cast>) -> impl IntoView {
    let text = text();
    let (mode, position) = view.with_untracked(|view| (view.mode, view.enemy.position()));
    let goal = match mode {
        Mode::Daily(day) => format!("{} · {}", text.day(day), text.solo_goal),
        _ => format!(
            "{}. {}",
            text.hunt_goal,
            text.rules(position.fleet(), position.spacing())
        ),
    };
    if mode.is_solo() {
        view! {
            <div class="aside">
                <p class="count">{move || (text.shots)(view.read().shots.len())}</p>
                <p>{goal}</p>
            </div>
        }
        .into_any()
    } else {
        view! {
            // A long turn scrolls, and a keyboard must be able to scroll it.
            <div class="aside" role="group" aria-label=text.last_turn tabindex="0">
                {move || incoming(&view.read(), &cast.read_value()).unwrap_or_else(|| text.no_shots_yet.to_owned())}
            </div>
        }
        .into_any()
    }
}

/// The banner's words: the aim, or else the latest shot.
#[component]
pub fn Report(
    view: Memo<BattleView>,
    aim: Memo<Option<Cell>>,
    cast: StoredValue<Cast>,
) -> impl IntoView {
    let text = text();
    redrawn(move || {
        let view = view.read();
        let is_own_turn = view.turn == view.side && !view.is_over();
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
                let detail = match (shot.side == view.side, is_own_turn) {
                    (true, true) => text.fire_again.to_owned(),
                    (true, false) => String::new(),
                    (false, true) if view.mode.is_friends() => {
                        (text.now_firing)(cast.read_value().name(view.side))
                    }
                    (false, true) => {
                        format!("{} · {}", cast.read_value().name(shot.side), text.your_turn)
                    }
                    (false, false) => cast.read_value().name(shot.side).to_owned(),
                };
                (class, Some(shot.cell), headline, detail)
            }
        };
        view! {
            <div class=class>
                <span class="coordinate">{cell.map(|cell| text.cell(cell)).unwrap_or_default()}</span>
                <p><strong>{headline}</strong><span class="detail">{detail}</span></p>
            </div>
        }
    })
}
