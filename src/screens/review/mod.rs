//! The review of a finished game: an overview, and a replay of each side's shots.

mod caption;
mod overview;
mod replay;

use engine::{Game, Mode, Record, Side, link::Link};
use leptos::prelude::*;

use self::{overview::Overview, replay::Replay};
use super::{Hunt, bad_link::BadLink, cast::Cast};
use crate::{
    components::{Choice, Screen, ShareButton, redrawn},
    platform::{clock, page, share::Parcel},
    route::{Place, Route, navigation},
    state::{Analysis, state},
    text::text,
};

/// The path to the review of one of this device's games, opened on a side's shots or on the overview.
pub fn path(game: &Game, side: Option<Side>) -> String {
    let fragment = game
        .record()
        .map(|record| Link::Review(record.clone()).fragment())
        .unwrap_or_default();
    format!(
        "{}?game={}&side={}#{fragment}",
        Route::Review.path(),
        game.id(),
        side.map_or("", Side::name)
    )
}

/// The address to share: the game, and nothing of this device.
pub fn address(record: &Record) -> String {
    page::address_of(&Route::Review.carrying(&Link::Review(record.clone())))
}

/// What the review is showing.
#[derive(Clone, Copy)]
struct Cursor {
    /// `None` is the overview.
    side: RwSignal<Option<Side>>,
    /// For each side, how many of its shots are on the board. The next one is being looked at.
    steps: [RwSignal<usize>; 2],
    /// Whether the player is choosing that shot anew.
    is_retrying: RwSignal<bool>,
    /// Whether the overview led here, so that «Назад» leads back to it.
    is_detour: StoredValue<bool>,
}

impl Cursor {
    fn show(self, side: Side, step: usize, is_retrying: bool) {
        self.is_detour.set_value(true);
        self.side.set(Some(side));
        self.steps[side.index()].set(step);
        self.is_retrying.set(is_retrying);
        // The control that led here is about to leave the page.
        page::focus("h1");
    }
}

#[component]
pub fn Review(place: Place) -> impl IntoView {
    match place.link() {
        Ok(Link::Review(record)) => {
            let own_game = place
                .parameter("game")
                .and_then(|id| state().archive.game(id.parse().ok()?));
            let own_game = own_game.filter(|game| game.record() == Some(&record));
            let cast =
                own_game.map_or_else(|| Cast::of_strangers(record.mode()), |game| Cast::of(&game));
            let side = place
                .parameter("side")
                .and_then(Side::from_name)
                .filter(|side| record.mode().shooters().contains(side));
            view! { <Reviewed record cast side /> }.into_any()
        }
        Ok(Link::Challenge(_)) => view! { <Hunt place /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
fn Reviewed(record: Record, cast: Cast, side: Option<Side>) -> impl IntoView {
    let text = text();
    let steps = [Side::P1, Side::P2].map(|side| RwSignal::new(record.shots_by(side).count()));
    let cursor = Cursor {
        side: RwSignal::new(side),
        steps,
        is_retrying: RwSignal::new(false),
        is_detour: StoredValue::new(false),
    };
    let analysis = Analysis::start(record.clone(), move || {
        cursor
            .side
            .get_untracked()
            .map(|side| (side, steps[side.index()].get_untracked()))
    });

    let mut tabs = vec![text.review().overview];
    tabs.extend(record.mode().shooters().iter().map(|&side| cast.name(side)));
    let on_change = move |tab: usize| {
        cursor.is_retrying.set(false);
        cursor
            .side
            .set(tab.checked_sub(1).map(|side| Side::ALL[side]));
    };
    let selected = Signal::derive(move || cursor.side.get().map_or(0, |side| side.index() + 1));
    let tabs = view! { <Choice label=text.review().review_parts class="tabs" options=&tabs selected on_change /> };

    let navigation = navigation();
    let on_back = move || {
        if cursor.is_detour.get_value() && cursor.side.get_untracked().is_some() {
            on_change(0);
        } else {
            navigation.back();
        }
    };

    let parcel = move || Parcel {
        message: (record.mode() == Mode::Daily(clock::today()))
            .then(|| text.review().spoiler.to_owned()),
        link: address(&record),
    };
    let tool = view! { <ShareButton label=text.results().share class="round" parcel /> }.into_any();
    let progress = move || {
        let (done, total) = analysis.progress();
        done * 100 / total
    };
    view! {
        <Screen title=text.results().review_match.to_owned() class="review" tool on_back>
            {tabs}
            <div
                class="progress"
                role="progressbar"
                aria-label=text.review().analysing
                aria-valuenow=move || progress().to_string()
                style=("--done", move || progress().to_string())
            ></div>
            {redrawn(move || match cursor.side.get() {
                None => view! { <Overview analysis cursor cast=cast.clone() /> }.into_any(),
                Some(side) => view! { <Replay analysis cursor side /> }.into_any(),
            })}
        </Screen>
    }
}
