//! «Бой дня»: one fleet for everyone, and one counted attempt.

use engine::{Day, Game, Seat, Side, Target};
use leptos::prelude::*;

use crate::{
    components::{Button, ShareButton, lazy},
    phases::{Phases, Summary, VersusAdmiral},
    platform::{navigation::address_of, share::LinkToShare},
    routes::Page,
    session::{new_id, today},
    store::use_store,
    text::text,
};

#[component]
pub fn Daily() -> impl IntoView {
    let slot = use_store().daily;
    // An attempt that midnight interrupted is played out first.
    if !slot.has_shots_at_stake() && slot.with(day_of).flatten() != Some(today()) {
        open_todays_fleet();
    }
    view! { <Phases of=slot summary=lazy!(DailySummary) /> }
}

fn day_of(game: &Game) -> Option<Day> {
    match game.seats().opponent() {
        Seat::Target(Target::Daily(day)) => Some(day),
        _ => None,
    }
}

fn open_todays_fleet() {
    let (store, today) = (use_store(), today());
    let counted = store.archive.ledger.read_untracked().daily(today);
    let played = counted.and_then(|score| store.archive.game(score.game));
    store
        .daily
        .set(played.or_else(|| Some(Game::daily(new_id(), today))));
}

#[component]
fn DailySummary() -> impl IntoView {
    let (store, text, today) = (use_store(), text(), today());
    let game = store.daily.peek()?;
    let (record, day) = (game.record()?, day_of(&game)?);
    let streak = store.archive.ledger.read_untracked().streak(today);
    let (shots, admiral) = (
        record.tally(Side::P1).shots.into(),
        RwSignal::new(None::<u8>),
    );
    let to_share = move || {
        let admiral = admiral.get_untracked().map(usize::from);
        LinkToShare {
            message: Some((text.results().daily_message)(
                &text.day(day),
                shots,
                admiral,
                streak,
            )),
            link: address_of(&Page::Daily.path()),
        }
    };
    let next = if day == today {
        view! { <p class="centred">{text.results().come_tomorrow}</p> }.into_any()
    } else {
        view! { <Button label=text.results().todays_fleet on_press=open_todays_fleet /> }.into_any()
    };
    Some(view! {
        <Summary game record=record.clone()>
            <VersusAdmiral record cheers=true admiral />
            <p class="centred">{(text.results().day_and_streak)(&text.day(day), streak)}</p>
            <ShareButton label=text.results().share class="primary" to_share />
            {next}
        </Summary>
    })
}
