//! Online play, the daily fleet, challenges, and the results that may still be wanted.

use engine::Game;
use leptos::prelude::*;

use crate::{
    components::{LinkButton, remounted},
    routes::{self, Page},
    session::today,
    store::use_store,
    text::{self, t},
};

#[component]
pub fn MoreModes() -> impl IntoView {
    let store = use_store();
    remounted(move || {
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
        let link =
            |label, detail: String, class, to| view! { <LinkButton label detail class to /> };
        let mut links = vec![
            link(t!("online"), t!("online-detail"), "", routes::new_room()),
            link(t!("daily-battle"), daily, "", Page::Daily.path()),
            link(t!("calendar"), streak, "", Page::Calendar.path()),
            link(
                t!("challenge-a-friend"),
                t!("challenge-detail"),
                "",
                Page::Challenge.path(),
            ),
        ];
        if store.received_challenge.is_in_progress() {
            links.push(link(
                t!("resume-challenge"),
                String::new(),
                "wide quiet",
                Page::ReceivedChallenge.path(),
            ));
        }
        let summary = |game, kind| {
            link(
                t!("last-summary"),
                kind,
                "wide quiet",
                routes::summary(game),
            )
        };
        // A friend is waiting for this result, until the player moves on to another match.
        let challenge = store.received_challenge.finished_id();
        if let Some(game) = challenge.filter(|&game| Some(game) > store.matches.latest_id()) {
            links.push(summary(game, t!("received-challenge")));
        }
        let of_match = |game: &Game| summary(game.id(), text::match_kind(game.seats().is_shared()));
        links.extend(
            store
                .matches
                .last_finished()
                .and_then(|slot| slot.with(of_match)),
        );
        view! { <div class="modes">{links}</div> }
    })
}
