//! Notifications of a turn: each room's subscription, and what the worker needs to show one.

use leptos::prelude::*;
use online::{
    Room,
    referee::{Bytes, Subscription},
};
use serde::Deserialize;

use super::{
    live_room::LiveRoom,
    wire::{Ends, Wire},
};
use crate::{
    platform::{push, task::spawn},
    store::use_settings,
    text::{t, use_wording},
};

/// A subscription as a browser writes it.
#[derive(Deserialize)]
struct Written {
    endpoint: String,
    keys: Keys,
}

#[derive(Deserialize)]
struct Keys {
    p256dh: Bytes<65>,
    auth: Bytes<16>,
}

/// Tells the room's referee where to call this player, or not to.
pub fn keep_subscribed(wire: Wire, ends: Ends) {
    let settings = use_settings();
    let wish = Memo::new(move |_| {
        let room = ends
            .room
            .with(|room| room.is_shared().then(|| room.id()))??;
        Some((
            room,
            settings.read().notifies?,
            ends.referee.read().push_key?,
        ))
    });
    Effect::new(move || {
        let Some((room, is_wanted, key)) = wish.get() else {
            return;
        };
        spawn(async move {
            if !is_wanted {
                return wire.subscribe(None);
            }
            let json = push::subscription(&key).await.unwrap_or_default();
            if let Ok(Written {
                endpoint,
                keys: Keys { p256dh, auth },
            }) = serde_json::from_str(&json)
            {
                wire.subscribe(Some(Subscription {
                    endpoint,
                    p256dh,
                    auth,
                    room,
                }));
            }
        });
    });
}

/// Keeps the worker's words and the icon's number true, and takes back what the player has seen.
pub fn follow(rooms: Signal<Vec<LiveRoom>>) {
    let ids = move |is_so: fn(LiveRoom) -> bool| {
        Memo::new(move |_| {
            let rooms = rooms.get().into_iter().filter(|&room| is_so(room));
            Vec::from_iter(rooms.filter_map(|room| room.with(Room::id)))
        })
    };
    let waiting = ids(|room| room.with(Room::is_our_turn) == Some(true) && !room.is_outdated());
    let (attended, wording) = (ids(LiveRoom::is_attended), use_wording());
    Effect::new(move || {
        wording.track();
        attended.read().iter().for_each(|room| push::dismiss(room));
        let words = [
            ("news", t!("push-news")),
            ("turn", t!("push-turn")),
            ("over", t!("push-over")),
            ("again", t!("online-friend-asks-again")),
        ];
        push::leave_note(t!("game-name"), words, waiting.get());
    });
}
