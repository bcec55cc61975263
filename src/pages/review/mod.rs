//! The review of a finished game: an overview, and a replay of each side's shots.

mod caption;
mod cursor;
mod moment;
mod overview;
mod replay;

use engine::{Record, Seat, Side, Target, link::Link};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use self::{cursor::Cursor, overview::Overview, replay::Replay};
use crate::{
    components::{BadLink, Choice, OpenLink, Screen, ShareButton, remounted},
    platform::{navigation::use_navigation, share::LinkToShare},
    routes::{self, use_link},
    session::{Analysis, today},
    store::use_store,
    text::{Names, text},
};

#[component]
pub fn Review() -> impl IntoView {
    let query = use_query_map().get_untracked();
    match use_link() {
        Ok(Link::Review(record)) => {
            let own_game = query
                .get_str("game")
                .and_then(|id| use_store().archive.game(id.parse().ok()?));
            let own_game = own_game.filter(|game| game.record().as_ref() == Some(&record));
            let names = own_game.map_or_else(
                || Names::of_strangers(record.seats()),
                |game| Names::of(&game),
            );
            let side = query
                .get_str("side")
                .and_then(Side::from_name)
                .filter(|side| record.seats().shooters().contains(side));
            view! { <Reviewed record names side /> }.into_any()
        }
        Ok(link) => view! { <OpenLink link /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
fn Reviewed(record: Record, names: Names, side: Option<Side>) -> impl IntoView {
    let text = text();
    let cursor = Cursor::new(&record, side);
    let analysis = Analysis::start(record.clone(), move || {
        cursor
            .side
            .get_untracked()
            .map(|side| (side, cursor.steps[side.index()].get_untracked()))
    });

    let mut tabs = vec![text.review().overview];
    tabs.extend(
        record
            .seats()
            .shooters()
            .iter()
            .map(|&side| names.name(side)),
    );
    let on_change = move |tab: usize| {
        cursor.is_retrying.set(false);
        cursor
            .side
            .set(tab.checked_sub(1).map(|side| Side::ALL[side]));
    };
    let selected = Signal::derive(move || cursor.side.get().map_or(0, |side| side.index() + 1));
    let label = text.review().review_parts;
    let tabs = view! { <Choice label class="tabs" options=&tabs selected on_change /> };

    let navigation = use_navigation();
    let on_back = move || {
        if cursor.is_detour.get_value() && cursor.side.get_untracked().is_some() {
            on_change(0);
        } else {
            navigation.back();
        }
    };

    let to_share = move || LinkToShare {
        message: (record.seats().opponent() == Seat::Target(Target::Daily(today())))
            .then(|| text.review().spoiler.to_owned()),
        link: routes::shared_review(&record),
    };
    let tools =
        view! { <ShareButton label=text.results().share class="round" to_share /> }.into_any();
    let progress = move || {
        let (done, total) = analysis.progress();
        done * 100 / total
    };
    view! {
        <Screen
            title=text.results().review_match.to_owned()
            class="review"
            title_ref=cursor.title
            tools
            on_back
        >
            {tabs}
            <div
                class="progress"
                role="progressbar"
                aria-label=text.review().analysing
                aria-valuenow=move || progress().to_string()
                style=("--done", move || progress().to_string())
            ></div>
            {remounted(move || match cursor.side.get() {
                None => view! { <Overview analysis cursor names=names.clone() /> }.into_any(),
                Some(side) => view! { <Replay analysis cursor side /> }.into_any(),
            })}
        </Screen>
    }
}
