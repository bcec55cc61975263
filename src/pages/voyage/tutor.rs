//! The first battle says what to do next, and what each mark means.

use engine::{BattleView, Cells, Mark, Outcome, Squadron};
use leptos::prelude::*;

use super::briefing::OrdersButton;
use crate::{store::use_settings, text::t};

#[component]
pub fn TutorLine(view: Memo<BattleView>, aim: Signal<Cells>) -> impl IntoView {
    let settings = use_settings();
    let line = Memo::new(move |_| line(&view.read(), aim.get(), settings.read().fires_at_once));
    view! {
        <aside class="tutor" aria-label=t!("tutor")>
            <p role="status" prop:textContent=move || line.get()></p>
            <OrdersButton squadron=Squadron::FIRST class="round" />
        </aside>
    }
}

fn line(view: &BattleView, aim: Cells, fires_at_once: bool) -> String {
    let (last, hits) = (
        view.outgoing().last().map(|shot| shot.outcome),
        view.enemy.cells(Mark::Hit),
    );
    let has_hit_yet = !hits.is_empty() || !view.enemy.sunk().is_empty();
    match last {
        _ if view.enemy.is_finished() => t!("tutor-won"),
        _ if view.own.as_ref().is_some_and(|own| own.is_finished()) => t!("tutor-lost"),
        _ if !view.may_fire() => t!("tutor-their-turn"),
        None if !aim.is_empty() => t!("tutor-fire"),
        None if fires_at_once => t!("tutor-fire-at-once"),
        None => t!("tutor-aim"),
        _ if !hits.line_ends().is_empty() => t!("tutor-line"),
        _ if !hits.is_empty() => t!("tutor-hit"),
        Some(Outcome::Sunk(_)) => t!("tutor-sunk"),
        _ if !view.enemy.dimmed().is_empty() => t!("tutor-hatched"),
        _ if has_hit_yet => t!("tutor-search-on"),
        _ => t!("tutor-miss"),
    }
}
