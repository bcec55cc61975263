use leptos::prelude::*;
use online::Room;

use super::{
    alert, awake,
    finder::Finder,
    host::{Host, Relays},
    live_room::LiveRoom,
    pushes,
};
use crate::{
    platform::{storage::CantSave, task::set_if_changed},
    session::on_demand::OnDemand,
    store::{Rooms, use_store},
};

/// All of this browser's rooms.
#[derive(Clone, Copy)]
pub struct Online {
    host: Host,
    rooms: Rooms,
    live: RwSignal<Vec<Entry>>,
    app: StoredValue<Owner>,
    pub finder: Finder,
}

#[derive(Clone)]
struct Entry {
    id: String,
    room: LiveRoom,
    /// Of its sockets and timers.
    owner: Owner,
}

/// Call from the root of the app.
pub fn provide_online() {
    OnDemand::<Online>::provide();
}

pub fn use_online() -> Online {
    OnDemand::get(Online::start)
}

impl Online {
    fn start(app: StoredValue<Owner>) -> Self {
        let (host, live) = (Host::start(), RwSignal::<Vec<Entry>>::default());
        let rooms = Signal::derive(move || live.read().iter().map(|entry| entry.room).collect());
        let online = Self {
            host,
            rooms: use_store().rooms,
            live,
            app,
            finder: Finder::start(host, rooms),
        };
        online.follow_the_list();
        Effect::new(move || online.follow_the_list());
        alert::announce_turns(rooms);
        pushes::follow(rooms);
        awake::while_playing(rooms);
        online
    }

    fn follow_the_list(self) {
        let (ids, before) = (self.rooms.ids(), self.live.get_untracked());
        let (mut live, gone): (Vec<_>, Vec<_>) =
            (before.into_iter()).partition(|entry| ids.contains(&entry.id));
        gone.iter().for_each(|entry| entry.owner.cleanup());
        let is_new = |id: &String| live.iter().all(|entry| entry.id != *id);
        let new: Vec<_> = (ids.into_iter().filter(is_new))
            .filter_map(|id| untrack(|| self.open(id)))
            .collect();
        if !gone.is_empty() || !new.is_empty() {
            live.extend(new);
            self.live.set(live);
        }
    }

    fn open(self, id: String) -> Option<Entry> {
        let owner = self.app.read_value().child();
        let room = owner.with(|| Some(LiveRoom::start(self.rooms.get(&id)?, self.host)))?;
        Some(Entry { id, room, owner })
    }

    /// Tracked.
    pub fn rooms(self) -> Vec<LiveRoom> {
        self.live.read().iter().map(|entry| entry.room).collect()
    }

    /// Tracked. One that has only just been saved is found too.
    pub fn room(self, id: &str) -> Option<LiveRoom> {
        untrack(|| self.follow_the_list());
        let live = self.live.read();
        live.iter().find(|entry| entry.id == id).map(|it| it.room)
    }

    /// Saves a new room, which connects it.
    pub fn add(self, room: &Room) -> Result<(), CantSave> {
        self.rooms.put(room)?;
        untrack(|| self.follow_the_list());
        Ok(())
    }

    /// Watches an invite's room, for as long as the calling component lives.
    pub fn visit(self, room: Room) -> LiveRoom {
        LiveRoom::start(self.rooms.visit(room), self.host)
    }

    /// The player has gone on to something else than the room that they were at. A stranger is
    /// not kept waiting for a rematch, and a search that is left for a menu ends.
    pub fn stop_attending(self, is_in_menu: bool) {
        untrack(|| {
            let left = self.host.attended.get().and_then(|id| self.room(&id));
            let is = |is_so: fn(&Room) -> bool| left.filter(|it| it.with(is_so) == Some(true));
            if let Some(room) = is(|room| room.is_with_stranger() && room.is_over()) {
                room.leave();
            } else if is_in_menu && is(Room::is_search).is_some() {
                self.finder.stop();
            }
        });
        set_if_changed(self.host.attended, None);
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
