//! Keeps every online match of this browser connected, whichever page is open. So a shot is
//! answered, and a guest is seated, while the player is in the menu or in another match.

mod alert;
mod host;
mod live_room;
mod wire;

use std::cell::OnceCell;

use leptos::prelude::*;
use online::Room;

use self::host::Host;
pub use self::{
    host::Relays,
    live_room::{Connection, LiveRoom},
};
use crate::{
    platform::{storage::CantSave, task::effect},
    store::{Rooms, use_store},
};

#[derive(Clone, Copy)]
pub struct Online {
    host: Host,
    rooms: Rooms,
    /// Each with its id, and the owner of its sockets and timers.
    live: RwSignal<Vec<(String, LiveRoom, Owner)>>,
}

/// Starts at its first use, and runs until the page is closed.
pub fn use_online() -> Online {
    thread_local! {
        static ONLINE: OnceCell<Online> = const { OnceCell::new() };
    }
    let start = || untrack(|| use_store().for_good(Online::start));
    ONLINE.with(|online| *online.get_or_init(start))
}

/// For a browser that has rooms, as the game opens.
pub fn keep_rooms_online() {
    use_online();
}

impl Online {
    fn start() -> Self {
        let online = Self {
            host: Host::start(),
            rooms: use_store().rooms,
            live: RwSignal::default(),
        };
        online.follow_the_list();
        effect(move || online.follow_the_list());
        alert::announce_turns(online);
        online
    }

    fn follow_the_list(self) {
        let (ids, mut live) = (self.rooms.ids(), self.live.get_untracked());
        let before = live.len();
        live.retain(|(id, _, owner)| {
            let stays = ids.contains(id);
            if !stays {
                owner.cleanup();
            }
            stays
        });
        let kept = live.len();
        for id in ids {
            if live.iter().all(|(known, ..)| *known != id) {
                let owner = use_store().for_good(Owner::new);
                let start = || Some(LiveRoom::start(self.rooms.get(&id)?, self.host));
                live.extend(untrack(|| owner.with(start)).map(|room| (id, room, owner)));
            }
        }
        if [before, live.len()] != [kept; 2] {
            self.live.set(live);
        }
    }

    /// Tracked.
    pub fn rooms(self) -> Vec<LiveRoom> {
        self.live.read().iter().map(|(_, room, _)| *room).collect()
    }

    /// Tracked.
    pub fn room(self, id: &str) -> Option<LiveRoom> {
        let live = self.live.read();
        live.iter()
            .find(|(known, ..)| known == id)
            .map(|(_, room, _)| *room)
    }

    /// Saves a new room, and connects it.
    pub fn add(self, room: &Room) -> Result<(), CantSave> {
        self.rooms.put(room)?;
        self.refresh();
        Ok(())
    }

    /// For a room that has just been saved, and is wanted at once.
    pub fn refresh(self) {
        untrack(|| self.follow_the_list());
    }

    /// Watches an invite's room, for as long as the calling component lives.
    pub fn visit(self, room: Room) -> LiveRoom {
        LiveRoom::start(self.rooms.visit(room), self.host)
    }

    /// Tracked.
    pub fn relays(self) -> Relays {
        self.host.relays()
    }

    /// By the host's clock, in milliseconds after 1970.
    pub fn now(self) -> u64 {
        self.host.now()
    }
}
