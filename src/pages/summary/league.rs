//! A day's result beside its par and the levels', and among the player's own.

use engine::{Layout, Level};
use leptos::prelude::*;

use crate::{
    components::{Card, Crest, Icon},
    session::review::shots_of,
    text::{self, t},
};

/// The shots that fill a row's bar.
const FULL_BAR: u8 = 80;

#[component]
pub fn League(
    layout: Layout,
    shots: u8,
    /// Of every day that the player has played.
    results: Vec<u8>,
    admiral: Signal<Option<u8>>,
) -> impl IntoView {
    let row = |sign: AnyView, name: String, shots: Signal<Option<u8>>, is_own: bool| {
        let share = move || {
            (u32::from(shots.get().unwrap_or(0).min(FULL_BAR)) * 100 / u32::from(FULL_BAR))
                .to_string()
        };
        let figure = move || {
            shots
                .get()
                .map_or("…".to_owned(), |shots| shots.to_string())
        };
        view! {
            <li class:own=is_own>
                {sign} <span>{name}</span> " " <span class="share" style=("--done", share)></span>
                <strong prop:textContent=figure></strong>
            </li>
        }
    };
    let level = |&level: &Level| {
        let shots = match level {
            Level::Admiral => admiral,
            _ => shots_of(level, layout.clone()),
        };
        row(
            view! { <Crest foe=level /> }.into_any(),
            text::level(level),
            shots,
            false,
        )
    };
    let levels = Level::ALL.iter().rev().map(level).collect_view();
    let own = row(
        Icon::TARGET.view().into_any(),
        t!("you"),
        Some(shots).into(),
        true,
    );
    let par = ai::hiding::par(&layout);
    let verdict = match shots.saturating_sub(par) {
        0 => t!("daily-par-met"),
        count => t!("daily-par-missed", count = count),
    };
    let par = row(
        Icon::FLAG.view().into_any(),
        t!("daily-par-name"),
        Some(par).into(),
        false,
    );
    let place = results.iter().filter(|&&other| other < shots).count() + 1;
    let among = match results.len() {
        0 | 1 => t!("daily-first-result"),
        all => t!("daily-place", place = place, all = all),
    };
    view! {
        <Card title=t!("daily-league")>
            <ul class="league">{own}{par}{levels}</ul>
            <p>{text::sentences([verdict, among])}</p>
        </Card>
    }
}
