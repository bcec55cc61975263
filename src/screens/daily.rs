//! «Бой дня»: one fleet for everyone, and one counted attempt.

use engine::{Day, Game, Mode, Record, Side};
use leptos::prelude::*;

use super::{phases::Phases, versus_admiral::beside_admiral};
use crate::{
    components::{Button, ShareButton},
    platform::{clock, page, share::Parcel},
    route::Route,
    state::state,
    text::text,
};

#[component]
pub fn Daily() -> impl IntoView {
    let table = state().daily;
    // An attempt that midnight interrupted is played out first.
    if !table.has_shots_at_stake() && table.with(Game::mode) != Some(Mode::Daily(clock::today())) {
        lay_out_today();
    }
    view! { <Phases table /> }
}

fn lay_out_today() {
    let (state, today) = (state(), clock::today());
    let counted = state.archive.ledger.read_untracked().daily(today);
    let played = counted.and_then(|score| state.archive.game(score.game));
    state
        .daily
        .set(played.or_else(|| Some(Game::daily(clock::new_id(), today))));
}

#[component]
pub fn DailyResult(day: Day, record: Record) -> impl IntoView {
    let (text, today) = (text(), clock::today());
    let streak = state().archive.ledger.read_untracked().streak(today);
    let (headline, admiral) = beside_admiral(&record, true);

    let parcel = move || {
        let shots = record.tally(Side::P1).shots.into();
        let mut message = format!(
            "{} · {}, {}\n{}",
            text.game,
            text.daily,
            text.day(day),
            (text.shots)(shots)
        );
        if let Some(admiral) = admiral.get_untracked() {
            message += &format!(" · {}", (text.results().admiral_needs)(admiral.into()));
        }
        Parcel {
            message: Some(format!("{message}\n{}", (text.results().streak)(streak))),
            link: page::address_of(&Route::Daily.path()),
        }
    };
    let next = if day == today {
        view! { <p class="centred">{text.results().come_tomorrow}</p> }.into_any()
    } else {
        view! { <Button label=text.results().todays_fleet on_press=lay_out_today /> }.into_any()
    };
    view! {
        {headline}
        <p class="centred">{format!("{} · {}", text.day(day), (text.results().streak)(streak))}</p>
        <ShareButton label=text.results().share class="primary" parcel />
        {next}
    }
}
