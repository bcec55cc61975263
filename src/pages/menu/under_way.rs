//! What is in progress besides the menu's own two matches, and the result that may still be wanted.

use engine::Game;
use leptos::prelude::*;

use super::{
    challenges,
    list::{MatchList, Row},
    matches::kind_name,
    rooms::{RoomRows, RoomRowsProps},
};
use crate::{
    components::{Keyed, LinkButton, lazy},
    routes::{self, Page},
    session::today,
    store::{MatchKind, Slot, Store, use_store},
    text::{self, t},
};

/// All the rows, and those of the online matches, which [`UnderWay`] fills in.
pub fn use_rows() -> (Memo<Vec<Row>>, RwSignal<Vec<Row>>) {
    let (store, rooms) = (use_store(), RwSignal::new(Vec::new()));
    let rows = Memo::new(move |_| {
        let all = [rooms.get(), own_rows(store), challenges::rows(store)].concat();
        // They are put away on the page of friends.
        all.into_iter()
            .map(|row| Row {
                warning: None,
                ..row
            })
            .collect()
    });
    (rows, rooms)
}

#[component]
pub fn UnderWay(
    rows: Memo<Vec<Row>>,
    rooms: RwSignal<Vec<Row>>,
    room: Signal<usize>,
) -> impl IntoView {
    let saved = use_store().rooms;
    view! {
        <Show when=move || {
            !saved.ids().is_empty()
        }>{lazy!(online: RoomRows(RoomRowsProps { rows: rooms })).quiet_part()}</Show>
        <MatchList label=t!("under-way") rows room />
    }
}

/// Each waits for the player.
fn own_rows(store: Store) -> Vec<Row> {
    let row = |label, detail, to: String| Row {
        id: to.clone(),
        label,
        detail,
        to,
        is_our_turn: true,
        warning: None,
    };
    let voyage = store.battle_under_way().map(|(squadron, game)| {
        row(
            t!("voyage-resume"),
            text::battle_against(squadron),
            routes::voyage_battle(game),
        )
    });
    let paper = (store.paper.with(Game::id))
        .filter(|_| store.paper.is_in_progress())
        .map(|game| row(t!("paper"), t!("in-progress"), routes::paper(game)));
    let daily = store.dailies.unfinished().contains(&today()).then(|| {
        row(
            t!("daily-todays-fleet"),
            t!("in-progress"),
            Page::Daily.path(),
        )
    });
    [voyage, daily, paper].into_iter().flatten().collect()
}

#[component]
pub fn LastSummary() -> impl IntoView {
    let Store {
        matches,
        received_challenges,
        ..
    } = use_store();
    let last = move || {
        // A friend is waiting for this result, until the player moves on to another match.
        let challenges = received_challenges.slots().into_iter();
        let challenge = (challenges.filter_map(Slot::finished_id).max())
            .filter(|&game| Some(game) > matches.latest_id());
        let of_match = |game: &Game| (game.id(), kind_name(MatchKind::of(game)));
        (challenge.map(|game| (game, t!("received-challenge"))))
            .or_else(|| matches.last_finished()?.with(of_match))
    };
    view! {
        <Keyed by=last let:last>
            {last
                .map(|(game, detail)| {
                    view! {
                        <LinkButton
                            label=t!("last-summary")
                            detail
                            class="quiet last-summary"
                            to=routes::summary(game)
                        />
                    }
                })}
        </Keyed>
    }
}
