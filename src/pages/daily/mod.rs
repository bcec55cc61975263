//! «Бой дня»: one fleet for everyone, and one counted attempt.

mod visit;

use engine::{Day, Game, Score};
use leptos::prelude::*;

use self::visit::{LastSeen, Visit};
use crate::{
    components::{DeadEnd, Keyed, OtherDay, Redirect},
    phases::Phases,
    platform::{clock::now_ms, history, navigation::use_navigation, tab, visibility},
    routes::{self, DayQuery, Page, use_asked},
    session::{play::Session, today},
    store::use_store,
    text::{self, t},
};

const LAST_SEEN: &str = "daily";

#[component]
pub fn Daily() -> impl IntoView {
    let (store, is_visible) = (use_store(), visibility::use_is_visible());
    let asked = use_asked::<DayQuery>();
    // The day on the screen, and its result if that is not the attempt in its slot.
    let shown = Memo::new(move |before: Option<&(Day, _)>| {
        // The pause may have run out while the phone slept.
        is_visible.track();
        let visit = Visit {
            today: today(),
            now_ms: now_ms(),
            asked: asked.get().day(),
            on_screen: before.map(|&(day, _)| day),
            is_return: history::is_return(),
            last_seen: tab::recall(LAST_SEEN),
        };
        let attempt = |day| untrack(|| store.dailies.find(day)?.peek());
        let day = visit.day(attempt);
        let (result, attempt) = (store.archive.ledger().daily(day), attempt(day));
        (
            day,
            result.filter(|score| Some(score.game) != attempt.as_ref().map(Game::id)),
        )
    });
    let page = move |(day, result): (Day, Option<Score>)| match result {
        None => view! { <Attempt day /> }.into_any(),
        Some(score) if store.archive.game(score.game).is_some() => {
            view! { <Redirect to=routes::summary(score.game) /> }.into_any()
        }
        Some(score) => {
            let cause = t!("daily-day-played", count = score.shots);
            view! { <DeadEnd title=t!("daily-battle") cause /> }.into_any()
        }
    };
    view! { <Keyed by=move || shown.get() is_surprise=true children=page /> }
}

#[component]
fn Attempt(day: Day) -> impl IntoView {
    let (dailies, navigation) = (use_store().dailies, use_navigation());
    let (slot, asked) = (dailies.find_or_start(day), use_asked::<DayQuery>());
    Effect::new(move || {
        // This runs at each shot. A finished attempt is on its way to the summary.
        if !slot.is_in_progress() {
            return;
        }
        let is_asked = asked.get().day().is_some();
        if !is_asked || day == untrack(today) {
            let at_ms = now_ms();
            tab::remember(LAST_SEEN, &LastSeen { day, at_ms });
            // An address with today's date would hold the page to it for ever.
            if is_asked {
                navigation.redirect(Page::Daily.path());
            }
        }
    });
    let goal = t!(
        "daily-goal",
        day = text::day(day),
        count = ai::hiding::par(&day.layout())
    );
    let offer = move |today: Day| {
        let other = (day != today).then_some(today);
        let day = other.or_else(|| dailies.unfinished_besides(day))?;
        Some(view! {
            <nav class="offer">
                <OtherDay day is_today=day == today class="quiet" />
            </nav>
        })
    };
    view! {
        <Keyed by=today is_surprise=true children=offer />
        <Phases session=Session::start(slot) goal />
    }
}
