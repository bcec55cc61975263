//! «Бой дня»: one fleet for everyone, and one counted attempt.

use engine::{Day, Game};
use leptos::prelude::*;

use crate::{
    components::{DeadEnd, OtherDay, Redirect, remounted_by_surprise},
    phases::Phases,
    platform::{
        clock::now_ms, history, navigation::use_navigation, tab, task::effect,
        visibility::use_is_visible,
    },
    routes::{self, Page, query_number},
    session::today,
    store::use_store,
    text::{solo_goal, t},
};

/// Midnight does not interrupt one who has been at the fleet within this time.
const PAUSE_MS: u64 = 3_600_000;
const LAST_SEEN: &str = "daily";

#[component]
pub fn Daily() -> impl IntoView {
    let store = use_store();
    let is_visible = use_is_visible();
    // The day on the screen, and its result if that is not the attempt in its slot.
    let shown = Memo::new(move |before: Option<&(Day, _)>| {
        // The pause may have run out while the phone slept.
        is_visible.track();
        let day = day_to_show(before.map(|&(day, _)| day));
        let attempt = untrack(|| store.dailies.find(day)?.with(Game::id));
        let result = store.archive.ledger().daily(day);
        (day, result.filter(|score| Some(score.game) != attempt))
    });
    remounted_by_surprise(move || match shown.get() {
        (day, None) => view! { <Attempt day /> }.into_any(),
        (_, Some(score)) if store.archive.game(score.game).is_some() => {
            view! { <Redirect to=routes::summary(score.game) /> }.into_any()
        }
        (_, Some(score)) => {
            let cause = t!("daily-day-played", count = score.shots);
            view! { <DeadEnd title=t!("daily-battle") cause /> }.into_any()
        }
    })
}

/// Today, unless the player has asked for an attempt of another day, or is in the middle of one.
fn day_to_show(on_screen: Option<Day>) -> Day {
    let (dailies, today) = (use_store().dailies, today());
    let is_going_on = on_screen.is_some() || history::is_return();
    let wanted = query_number("day").map(Day);
    let wanted = wanted.or_else(|| last_seen().filter(|_| is_going_on));
    // One that has just been finished stays until its last shot has been seen.
    let is_begun = |&day: &Day| {
        let is_fired_at =
            |game: &Game| game.shots_fired() > 0 && (!game.is_finished() || on_screen == Some(day));
        untrack(|| dailies.find(day)?.with(is_fired_at)) == Some(true)
    };
    wanted.filter(is_begun).unwrap_or(today)
}

fn last_seen() -> Option<Day> {
    let seen = tab::recall(LAST_SEEN)?;
    let (day, time) = seen.split_once(' ')?;
    let (day, time): (u64, u64) = (day.parse().ok()?, time.parse().ok()?);
    (time.abs_diff(now_ms()) < PAUSE_MS).then_some(Day(day as u16))
}

#[component]
fn Attempt(day: Day) -> impl IntoView {
    let (dailies, navigation) = (use_store().dailies, use_navigation());
    let slot = dailies.find_or_start(day);
    effect(move || {
        // This runs at each shot. A finished attempt is on its way to the summary.
        if !slot.is_in_progress() {
            return;
        }
        let asked = query_number("day").map(Day);
        if asked.is_none_or(|_| day == untrack(today)) {
            tab::remember(LAST_SEEN, &format!("{} {}", day.0, now_ms()));
            // An address with today's date would hold the page to it for ever.
            if asked.is_some() {
                navigation.redirect(Page::Daily.path());
            }
        }
    });
    let offer = remounted_by_surprise(move || {
        let today = today();
        let other = (day != today).then_some(today);
        let day = other.or_else(|| untrack(|| dailies.unfinished_besides(day)))?;
        Some(view! {
            <nav class="offer">
                <OtherDay day is_today=day == today class="quiet" />
            </nav>
        })
    });
    view! {
        {offer}
        <Phases of=slot goal=solo_goal />
    }
}
