//! Online play, the daily fleet, challenges, and the results that may still be wanted.

use engine::Game;
use leptos::prelude::*;

use super::matches::kind_name;
use crate::{
    components::{Keyed, LinkButton},
    routes::{self, Page},
    session::today,
    store::{MatchKind, Slot, Store, use_store},
    text::{self, t},
};

/// A link's label, its second line, its class and its path.
type Tile = (String, String, &'static str, String);

#[component]
pub fn MoreModes() -> impl IntoView {
    let store = use_store();
    let link = |(label, detail, class, to): Tile| view! { <LinkButton label detail class to /> };
    view! {
        <Keyed by=move || tiles(store) let:tiles>
            <div class="modes">{tiles.into_iter().map(link).collect_view()}</div>
        </Keyed>
    }
}

fn tiles(store: Store) -> Vec<Tile> {
    let (today, ledger) = (today(), store.archive.ledger());
    let daily = match ledger.daily(today) {
        Some(score) => t!("shots", count = score.shots),
        None if store.dailies.unfinished().contains(&today) => t!("in-progress"),
        None => text::day(today),
    };
    let streak = match ledger.streak(today) {
        0 => t!("calendar-detail"),
        days => t!("streak", days = days),
    };
    let mut tiles = vec![
        (t!("online"), t!("online-detail"), "", routes::new_room()),
        (t!("daily-battle"), daily, "", Page::Daily.path()),
        (t!("calendar"), streak, "", Page::Calendar.path()),
        (
            t!("challenge-a-friend"),
            t!("challenge-detail"),
            "",
            Page::Challenge.path(),
        ),
    ];
    let on_paper = store.paper.with(|game| routes::paper(game.id()));
    if let Some(to) = on_paper.filter(|_| store.paper.is_in_progress()) {
        tiles.push((t!("paper"), t!("in-progress"), "wide", to));
    }
    let summary = |game, kind| {
        (
            t!("last-summary"),
            kind,
            "wide quiet",
            routes::summary(game),
        )
    };
    // A friend is waiting for this result, until the player moves on to another match.
    let challenge = store
        .received_challenges
        .slots()
        .into_iter()
        .filter_map(Slot::finished_id)
        .max();
    if let Some(game) = challenge.filter(|&game| Some(game) > store.matches.latest_id()) {
        tiles.push(summary(game, t!("received-challenge")));
    }
    let of_match = |game: &Game| summary(game.id(), kind_name(MatchKind::of(game)));
    tiles.extend(
        store
            .matches
            .last_finished()
            .and_then(|slot| slot.with(of_match)),
    );
    tiles
}
