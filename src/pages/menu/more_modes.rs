//! Online play, the daily fleet, challenges, and the results that may still be wanted.

use engine::Game;
use leptos::prelude::*;

use crate::{
    components::{LinkButton, remounted},
    routes::{self, Page},
    session::today,
    store::use_store,
    text::text,
};

#[component]
pub fn MoreModes() -> impl IntoView {
    let (store, text) = (use_store(), text());
    remounted(move || {
        let (today, ledger) = (today(), store.archive.ledger());
        let daily = match ledger.daily(today) {
            Some(score) => (text.shots)(score.shots.into()),
            None if store.dailies.unfinished().contains(&today) => text.in_progress.to_owned(),
            None => text.day(today),
        };
        let streak = match ledger.streak(today) {
            0 => text.past_days.to_owned(),
            days => (text.streak)(days),
        };
        let link = |label, detail: &str, class, to| view! { <LinkButton label detail class to /> };
        let mut links = vec![
            link(text.online, text.with_a_friend, "", routes::new_room()),
            link(text.daily, &daily, "", Page::Daily.path()),
            link(text.calendar, &streak, "", Page::Calendar.path()),
            link(text.challenge, text.by_link, "", Page::Challenge.path()),
        ];
        if store.received_challenge.is_in_progress() {
            links.push(link(
                text.resume_challenge,
                "",
                "wide quiet",
                Page::ReceivedChallenge.path(),
            ));
        }
        let summary =
            |game, kind| link(text.last_summary, kind, "wide quiet", routes::summary(game));
        // A friend is waiting for this result, until the player moves on to another match.
        let challenge = store.received_challenge.finished_id();
        if let Some(game) = challenge.filter(|&game| Some(game) > store.matches.latest_id()) {
            links.push(summary(game, text.received_challenge));
        }
        let of_match = |game: &Game| {
            summary(
                game.id(),
                text.match_kinds[usize::from(game.seats().is_shared())],
            )
        };
        links.extend(
            store
                .matches
                .last_finished()
                .and_then(|slot| slot.with(of_match)),
        );
        view! { <div class="modes">{links}</div> }
    })
}
