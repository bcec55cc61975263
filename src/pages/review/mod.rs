//! The review of a finished game: an overview, and a replay of each side's shots.

mod caption;
mod charts;
mod coaching;
mod cursor;
mod moment;
mod opening;
mod overview;
mod placement;
mod replay;
mod replay_controls;
mod retry_controls;

use std::iter::once;

use engine::{Game, Record, Side, link::Link};
use leptos::prelude::*;

use self::{cursor::Cursor, overview::Overview, replay::Replay};
use crate::{
    components::{Choice, Keyed, OtherLink, Screen, ShareButton, TitleRef},
    platform::{clock::earliest_day, share::ToShare},
    routes::{self, GameQuery, use_asked, use_link},
    session::review::Analysis,
    store::use_store,
    text::{self, Names, t},
};

#[component]
pub fn Review() -> impl IntoView {
    match use_link() {
        Ok(Link::Review(record)) => {
            let id = use_asked::<GameQuery>().read_untracked().game;
            let own = id.and_then(|id| use_store().finished_game(id));
            let friend = own.as_ref().and_then(|game| shooter_in_duel(game, &record));
            let own =
                own.filter(|game| friend.is_some() || game.record().as_ref() == Some(&record));
            let names = match (&friend, &own) {
                (Some(name), _) => Names::of_shooter(record.seats(), name),
                (_, Some(game)) => Names::of(game),
                _ => Names::of_strangers(record.seats()),
            };
            let game = own.as_ref().map(Game::id);
            view! { <Reviewed record names game is_own=friend.is_none() /> }.into_any()
        }
        link => view! { <OtherLink link /> }.into_any(),
    }
}

/// The friend whose shots these are, if they are a part of this game's duel.
fn shooter_in_duel(game: &Game, record: &Record) -> Option<String> {
    if game.rival().as_ref() == Some(record) {
        return Some(Names::of(game).name(Side::P2).to_owned());
    }
    let (sender, _) = game
        .other_results()
        .iter()
        .find(|(_, result)| result == record)?;
    Some(text::friend(&sender.name, sender.person))
}

#[component]
fn Reviewed(record: Record, names: Names, game: Option<u64>, is_own: bool) -> impl IntoView {
    let cursor = Cursor::new(&record, game);
    let analysis = Analysis::start(record.clone(), move || {
        cursor
            .side
            .get_untracked()
            .map(|side| (side, cursor.steps[side].get_untracked()))
    });

    let verdicts = analysis.verdicts;
    if let Some(id) = game.filter(|_| is_own && !record.seats().is_shared()) {
        // Training can then start from these mistakes at once.
        Effect::new(move || {
            if let Some(verdict) = &*verdicts[Side::P1].read() {
                use_store().studies.put(id, analysis.study(verdict));
            }
        });
    }

    let shooters = record.seats().shooters().iter();
    let replays = shooters.map(|&side| (Some(side), names.name(side).to_owned()));
    let options = once((None, t!("review-overview"))).chain(replays).collect();
    let (title_ref, is_by_tab) = (TitleRef::default(), StoredValue::new(false));
    let on_change = move |side: Option<Side>| {
        is_by_tab.set_value(true);
        cursor.is_retrying.set(false);
        cursor.side.set(side);
    };

    let to_share = move || ToShare::Link {
        // A day lasts until it has ended in every zone.
        message: (record.seats().day())
            .filter(|day| day.0 >= earliest_day())
            .map(|_| t!("review-spoiler")),
        link: routes::shared_review(&record),
    };
    let tools = view! { <ShareButton label=t!("share") class="round" to_share /> }.into_any();
    let progress = move || {
        let (done, total) = analysis.progress();
        (done * 100).checked_div(total).unwrap_or(100)
    };
    let part = move |side| {
        // A tab stays where it is, and keeps the focus. Any other control that led here is gone.
        if !std::mem::take(&mut *is_by_tab.write_value()) {
            title_ref.open();
        }
        match side {
            None => view! { <Overview analysis cursor names=names.clone() /> }.into_any(),
            Some(side) => view! { <Replay analysis cursor side /> }.into_any(),
        }
    };
    view! {
        <Screen title=t!("summary-review-match") class="review" title_ref tools>
            <Choice label=t!("review-parts") class="tabs" options selected=cursor.side on_change />
            <div
                class="progress"
                role="progressbar"
                aria-label=t!("review-analysing")
                aria-valuenow=move || progress().to_string()
                style=("--done", move || progress().to_string())
            ></div>
            <Keyed by=move || cursor.side.get() children=part />
        </Screen>
    }
}
