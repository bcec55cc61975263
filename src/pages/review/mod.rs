//! The review of a finished game: an overview, and a replay of each side's shots.

mod caption;
mod charts;
mod coaching;
mod cursor;
mod moment;
mod overview;
mod placement;
mod replay;
mod retry_controls;

use engine::{
    Record, Side,
    link::{AnyLink, Link},
};
use leptos::prelude::*;

use self::{cursor::Cursor, overview::Overview, replay::Replay};
use crate::{
    components::{Choice, OtherLink, Screen, ShareButton, TitleRef, remounted},
    platform::{clock::earliest_day, share::ToShare, task::effect},
    routes::{self, query_number, use_link},
    session::Analysis,
    store::use_store,
    text::{Names, t},
};

#[component]
pub fn Review() -> impl IntoView {
    match use_link() {
        Ok(AnyLink::Game(Link::Review(record))) => {
            let own = query_number("game").and_then(|id| use_store().finished_game(id));
            let own = own.filter(|game| game.record().as_ref() == Some(&record));
            let (names, game) = match own {
                Some(game) => (Names::of(&game), Some(game.id())),
                None => (Names::of_strangers(record.seats()), None),
            };
            view! { <Reviewed record names game /> }.into_any()
        }
        link => view! { <OtherLink link /> }.into_any(),
    }
}

#[component]
fn Reviewed(record: Record, names: Names, game: Option<u64>) -> impl IntoView {
    let cursor = Cursor::new(&record, game);
    let analysis = Analysis::start(record.clone(), move || {
        cursor
            .side
            .get_untracked()
            .map(|side| (side, cursor.steps[side.index()].get_untracked()))
    });

    let verdicts = Side::BOTH.map(|side| analysis.verdict(side));
    if let Some(id) = game.filter(|_| !record.seats().is_shared()) {
        // Training can then start from these mistakes at once.
        effect(move || {
            if let Some(verdict) = &*verdicts[Side::P1.index()].read() {
                use_store()
                    .archive
                    .cache_study(id, &analysis.study(verdict));
            }
        });
    }

    let mut tabs = vec![t!("review-overview")];
    tabs.extend(
        record
            .seats()
            .shooters()
            .iter()
            .map(|&side| names.name(side).to_owned()),
    );
    let (title_ref, is_by_tab) = (TitleRef::default(), StoredValue::new(false));
    let on_change = move |tab: usize| {
        is_by_tab.set_value(true);
        cursor.is_retrying.set(false);
        cursor
            .side
            .set(tab.checked_sub(1).map(|side| Side::ALL[side]));
    };
    let selected = Signal::derive(move || cursor.side.get().map_or(0, |side| side.index() + 1));
    let label = t!("review-parts");
    let tabs = view! { <Choice label class="tabs" options=tabs selected on_change /> };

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
    let part = remounted(move || {
        // A tab stays where it is, and keeps the focus. Any other control that led here is gone.
        if !std::mem::take(&mut *is_by_tab.write_value()) {
            title_ref.open();
        }
        match cursor.side.get() {
            None => view! { <Overview analysis cursor verdicts names=names.clone() /> }.into_any(),
            Some(side) => {
                view! { <Replay analysis cursor side verdict=verdicts[side.index()] /> }.into_any()
            }
        }
    });
    view! {
        <Screen title=t!("summary-review-match") class="review" title_ref tools>
            {tabs}
            <div
                class="progress"
                role="progressbar"
                aria-label=t!("review-analysing")
                aria-valuenow=move || progress().to_string()
                style=("--done", move || progress().to_string())
            ></div>
            {part}
        </Screen>
    }
}
