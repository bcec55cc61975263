//! The opponent's fire in words.

use engine::{BattleView, Outcome, Shot};
use leptos::prelude::*;

use crate::text::{self, Names, t};

/// «C7, мимо». A sunk ship is named, and for one who can't see it, so are its cells.
pub fn told(shot: Shot, view: &BattleView, has_cells: bool) -> String {
    let (Some(class), Outcome::Sunk(ship)) = (view.class_sunk_by(shot), shot.outcome) else {
        return text::shot(shot);
    };
    let (cell, sunk) = (text::cell(shot.cell), text::ship_sunk(class));
    if has_cells && ship.length() > 1 {
        t!(
            "shot-sank-ship-at",
            cell = cell,
            sunk = sunk,
            cells = text::ship(ship)
        )
    } else {
        t!("shot-sank-ship", cell = cell, sunk = sunk)
    }
}

/// Who fired last turn, and what each shot did.
#[derive(Clone, Default, PartialEq)]
pub struct Incoming {
    who: String,
    /// A line for each result but the last.
    earlier: String,
    last: String,
}

impl Incoming {
    pub fn of(view: &BattleView, names: &Names) -> Option<Self> {
        let mut results = if view.has_salvos {
            by_result(view.incoming())
        } else {
            in_order(view)
        };
        let last = results.pop()?;
        let line = |shots| t!("incoming-earlier", shots = shots) + "\n";
        Some(Self {
            who: t!("incoming-from", name = names.name(view.side.other())) + "\n",
            earlier: results.into_iter().map(line).collect(),
            last,
        })
    }

    pub fn spoken(self) -> String {
        self.who + &self.earlier + &self.last
    }
}

/// A run of hits is told in one breath, so that a long turn fits a small screen.
fn in_order(view: &BattleView) -> Vec<String> {
    let tell = |alike: &[Shot]| {
        let (last, earlier) = alike.split_last()?;
        let earlier = earlier.iter().map(|shot| text::cell(shot.cell));
        Some(text::list(earlier.chain([told(*last, view, false)])))
    };
    let runs = view.incoming().chunk_by(|a, b| a.outcome == b.outcome);
    runs.filter_map(tell).collect()
}

/// A salvo has up to ten shots, so each result is named once: the worst first.
fn by_result(shots: &[Shot]) -> Vec<String> {
    let result = |shot: &Shot| match shot.outcome {
        Outcome::Sunk(_) => t!("cell-sunk"),
        Outcome::Hit => t!("cell-hit"),
        Outcome::Miss => t!("cell-miss"),
    };
    let tell = |word: String| {
        let alike = shots.iter().filter(|shot| result(shot) == word);
        let cells: Vec<_> = alike.map(|shot| text::cell(shot.cell)).collect();
        // No line may start with a result, or it reads as the next cell's.
        (!cells.is_empty()).then(|| t!("incoming-alike", cells = cells.join(" "), result = word))
    };
    let words = [t!("cell-sunk"), t!("cell-hit"), t!("cell-miss")];
    words.into_iter().filter_map(tell).collect()
}

/// Incoming fire has its own place and colour, so that it never reads as the player's own.
#[component]
pub fn LastTurn(
    view: Memo<BattleView>,
    names: StoredValue<Names>,
    /// It usually stands under the own board's heading, and needs none.
    #[prop(into)]
    has_heading: Signal<bool>,
) -> impl IntoView {
    let incoming = Memo::new(move |_| {
        Incoming::of(&view.read(), &names.read_value()).unwrap_or_else(|| Incoming {
            earlier: t!("no-shots-yet"),
            ..Incoming::default()
        })
    });
    let shots = move || view.read().incoming().len();
    let has_salvos = view.read().has_salvos;
    view! {
        // A long turn scrolls, and a keyboard must be able to scroll it.
        <div
            class="aside"
            class:incoming=move || shots() != 0
            class:hurt=move || view.read().incoming().iter().any(|shot| shot.outcome.is_hit())
            class:one-shot=move || shots() == 1
            class:salvo=move || has_salvos && 1 < shots()
            role="group"
            aria-label=t!("last-turn")
            tabindex="0"
        >
            <Show when=move || has_heading.get()>
                <h2>{t!("last-turn")}</h2>
            </Show>
            <span prop:textContent=move || incoming.get().who></span>
            <span prop:textContent=move || incoming.get().earlier></span>
            <strong prop:textContent=move || incoming.get().last></strong>
        </div>
    }
}
