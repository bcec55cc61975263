//! The online matches, and whose turn it is in each.

use leptos::prelude::*;
use online::{Friend, Room, Seat, Stage};

use crate::{
    components::{Icon, LinkButton, remounted, tap_gate},
    platform::intl,
    routes,
    session::use_online,
    text::{self, Names, t},
};

#[derive(Clone, PartialEq)]
struct Row {
    id: String,
    friend: String,
    standing: String,
    is_our_turn: bool,
}

#[component]
pub fn RoomsCard() -> impl IntoView {
    let online = use_online();
    let rows = Memo::new(move |before: Option<&Vec<Row>>| {
        // The newest first, and not by turn: a row must not move from under a finger.
        let mut rows: Vec<(u64, Row)> = Vec::new();
        for room in online.rooms() {
            let row = |saved: &Room| row(saved, room.is_outdated());
            if let Some((id, Some(row))) = room.with(|room| (room.game().id(), row(room))) {
                rows.insert(rows.partition_point(|(other, _)| *other > id), (id, row));
            }
        }
        if before.is_some_and(|before| before.len() != rows.len()) {
            tap_gate().shut_for_surprise();
        }
        rows.into_iter().map(|(_, row)| row).collect::<Vec<_>>()
    });
    remounted(move || {
        let link = |row: Row| {
            let class = if row.is_our_turn {
                "tile primary"
            } else {
                "tile quiet"
            };
            let to = routes::room(&row.id);
            view! { <LinkButton label=row.friend detail=row.standing class icon=Icon::NEXT to /> }
        };
        let links: Vec<_> = rows.get().into_iter().map(link).collect();
        (!links.is_empty()).then(|| {
            view! {
                <div class="card rooms" role="group" aria-label=t!("online")>
                    {links}
                </div>
            }
        })
    })
}

/// A match that nobody has been invited to is only a draft, which «По сети» opens again.
fn row(room: &Room, is_outdated: bool) -> Option<Row> {
    if room.seat() == Seat::Left || !room.is_shared() {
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
        friend,
        standing: standing(room, &names, is_outdated),
        is_our_turn: room.is_our_turn() && !is_outdated,
    })
}

fn standing(room: &Room, names: &Names, is_outdated: bool) -> String {
    let here = room.here();
    match (room.seat(), room.friend(), room.stage()) {
        (Seat::Moved, ..) => t!("online-moved"),
        _ if is_outdated => t!("online-outdated"),
        (.., Stage::Outdated) => t!("online-outdated"),
        (Seat::Arriving, ..) => t!("online-moving"),
        (.., Stage::Foul(_)) => t!("online-foul"),
        (_, Friend::ChoseAnother, _) => t!("online-seat-taken"),
        (.., Stage::Finished { .. }) if room.is_our_turn() => t!("online-friend-asks-again"),
        (.., Stage::Finished { wants_again }) if wants_again[here.index()] && room.is_open() => {
            t!("online-awaiting-rival")
        }
        (.., Stage::Finished { .. }) => {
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
        (.., Stage::Placement) => t!("placement-title"),
        (.., Stage::Ready) => t!("online-awaiting-rival"),
        (.., Stage::Unchecked) => t!("online-unchecked"),
        (.., Stage::Battle) if room.is_our_turn() => t!("your-turn"),
        (.., Stage::Battle) if room.game().turn() == here => t!("awaiting-answer"),
        (.., Stage::Battle) => t!("opponents-turn"),
    }
}
