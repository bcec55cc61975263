//! The online matches, and whose turn it is in each.

use std::cmp::Reverse;

use leptos::prelude::*;
use online::{Friend, Progress, Room, Seating};

use crate::{
    components::{Icon, LinkButton, tap_gate},
    platform::intl,
    routes,
    session::online::{LiveRoom, use_online},
    text::{self, Names, t},
};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    id: String,
    game: u64,
    friend: String,
    standing: String,
    is_our_turn: bool,
}

#[component]
pub fn RoomsCard() -> impl IntoView {
    let online = use_online();
    let rows = Memo::new(move |before: Option<&Vec<Row>>| {
        let row = |room: LiveRoom| room.with(|saved| row(saved, room.is_outdated()))?;
        let mut rows: Vec<_> = online.rooms().into_iter().filter_map(row).collect();
        // The newest first, and not by turn: a row must not move from under a finger.
        rows.sort_unstable_by_key(|row| Reverse(row.game));
        if before.is_some_and(|before| before.len() != rows.len()) {
            tap_gate().shut_for_surprise();
        }
        rows
    });
    let link = |row: Row| {
        let class = if row.is_our_turn {
            "tile primary"
        } else {
            "tile quiet"
        };
        let to = routes::room(&row.id);
        view! { <LinkButton label=row.friend detail=row.standing class icon=Icon::NEXT to /> }
    };
    view! {
        <Show when=move || !rows.read().is_empty()>
            <div class="card rooms" role="group" aria-label=t!("online")>
                <For each=move || rows.get() key=Row::clone children=link />
            </div>
        </Show>
    }
}

/// A match that nobody has been invited to is only a draft, which «По сети» opens again.
fn row(room: &Room, is_outdated: bool) -> Option<Row> {
    if room.seating() == Seating::Left || !room.is_shared() {
        return None;
    }
    let names = Names::of(room.game());
    let friend = if room.awaits_guest() {
        t!("online-room-invitation")
    } else {
        t!("online-room-with", name = names.name(room.here().other()))
    };
    Some(Row {
        id: room.id(),
        game: room.game().id(),
        friend,
        standing: standing(room, &names, is_outdated),
        is_our_turn: room.is_our_turn() && !is_outdated,
    })
}

fn standing(room: &Room, names: &Names, is_outdated: bool) -> String {
    let here = room.here();
    match (room.seating(), room.friend(), room.progress()) {
        (Seating::Moved, ..) => t!("online-moved"),
        _ if is_outdated => t!("online-outdated"),
        (.., Progress::Outdated) => t!("online-outdated"),
        (Seating::Arriving, ..) => t!("online-moving"),
        (.., Progress::Foul(_)) => t!("online-foul"),
        (_, Friend::ChoseAnother, _) => t!("online-seat-taken"),
        (.., Progress::Finished { .. }) if room.is_our_turn() => t!("online-friend-asks-again"),
        (.., Progress::Finished { wants_again }) if wants_again[here] && room.is_open() => {
            t!("online-awaiting-rival")
        }
        (.., Progress::Finished { .. }) => {
            let winner = room.game().log().and_then(|log| log.winner());
            names.result(winner.unwrap_or(here))
        }
        (_, Friend::Left, _) => t!("online-friend-left"),
        // Invites have no name to tell them apart by.
        _ if room.awaits_guest() => {
            let sent = intl::time_at(room.changed_ms(), &text::language());
            let fleet = text::fleet_name(room.game().rules().fleet);
            text::facts([t!("online-awaiting-guest"), fleet, sent])
        }
        (.., Progress::Ready) => t!("online-awaiting-rival"),
        (.., Progress::Unchecked) => t!("online-unchecked"),
        _ if room.game().log().is_none() => t!("placement-title"),
        (.., Progress::Playing) if room.is_our_turn() => t!("your-turn"),
        (.., Progress::Playing) if room.game().turn() == here => t!("awaiting-answer"),
        (.., Progress::Playing) => t!("opponents-turn"),
    }
}
