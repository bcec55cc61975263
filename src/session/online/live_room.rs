use engine::{Action, Game};
use leptos::prelude::*;
use online::{Client, Friend, Presence, Room, Seat, Stage, relays_for};

use super::{
    host::{Host, Relays},
    wire::Wire,
};
use crate::{
    platform::{network::is_online, task::effect},
    store::{Match, Refused, Rooms, SavedRoom, use_store},
};

/// The first thing that stands between this phone and the friend.
#[derive(Clone, Copy, PartialEq)]
pub enum Connection {
    Offline,
    Connecting,
    NoRelay,
    Refused,
    Friend(Presence),
}

/// A saved room, kept connected while it needs to be.
#[derive(Clone, Copy)]
pub struct LiveRoom {
    saved: SavedRoom,
    rooms: Rooms,
    host: Host,
    wire: StoredValue<Option<Wire>>,
    /// How many pages show it. The next opens before the last has closed.
    screens: RwSignal<usize>,
    pub(super) connection: RwSignal<Connection>,
    pub(super) is_outdated: RwSignal<bool>,
}

impl LiveRoom {
    pub(super) fn start(saved: SavedRoom, host: Host) -> Self {
        let live = Self {
            saved,
            rooms: use_store().rooms,
            host,
            wire: StoredValue::new(None),
            screens: RwSignal::new(0),
            connection: RwSignal::new(Connection::Connecting),
            is_outdated: RwSignal::new(false),
        };
        // A draft is connected only to show whether a relay can be reached.
        let needs_relays = Memo::new(move |_| {
            let is_wanted = |room: &Room| room.is_shared() || live.screens.get() > 0;
            live.with(|room| needs_relays(room) && is_wanted(room)) == Some(true)
        });
        // Only once a relay has been read: the friend may have asked for a rematch meanwhile.
        effect(move || {
            let is_read = matches!(live.connection(), Connection::Friend(_)) || !needs_relays.get();
            let is_left = live.with(Room::seat) == Some(Seat::Left);
            if (is_read || is_left) && matches!(host.relays(), Relays::Listed(_)) {
                untrack(|| live.tidy_up());
            }
        });
        effect(move || {
            live.wire.set_value(None);
            match host.relays() {
                Relays::Listed(listed) if needs_relays.get() => untrack(|| live.connect(&listed)),
                Relays::Unknown => {
                    host.woken.track();
                    let causes = [Connection::Offline, Connection::NoRelay];
                    live.connection.set(causes[usize::from(is_online())]);
                }
                _ => {}
            }
        });
        live
    }

    fn connect(self, listed: &[String]) {
        self.wire.set_value(self.with(|room| {
            let relays = relays_for(&room.id(), listed);
            Wire::start(self, self.host, Client::new(room, relays.len()), relays)
        }));
    }

    fn tidy_up(self) {
        // A finished match that had no room in the history is tried again.
        self.change(|_| ());
        if self.screens.get() == 0 && self.with(|room| room.is_stale(self.now())) == Some(true) {
            self.leave();
        }
    }

    /// Tracked. `None` once it is deleted.
    pub fn with<T>(self, read: impl FnOnce(&Room) -> T) -> Option<T> {
        self.saved.with(read)
    }

    /// `None` if the change could not be saved, and so was not made.
    pub fn change<T>(self, change: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.saved.change(change).ok()
    }

    pub fn now(self) -> u64 {
        self.host.now()
    }

    /// Tracked.
    pub fn connection(self) -> Connection {
        self.connection.try_get().unwrap_or(Connection::Connecting)
    }

    /// Whether another browser has played this seat in a way that this one can't follow. Tracked.
    pub fn is_outdated(self) -> bool {
        self.is_outdated.try_get() == Some(true)
            || self.with(|room| *room.stage() == Stage::Outdated) == Some(true)
    }

    /// Tells the friend that the player is here, for as long as the calling component lives.
    pub fn show(self) {
        self.screens.update(|screens| *screens += 1);
        on_cleanup(move || _ = self.screens.try_update(|screens| *screens -= 1));
    }

    pub(super) fn is_on_screen(self) -> bool {
        self.screens.try_get() > Some(0) && self.host.is_visible.get()
    }

    /// Puts the match away for good, and lets the friend know.
    pub fn leave(self) {
        // An outdated copy must not end the match for the browser that plays it.
        let is_copy = |room: &Room| room.has_been_linked() && self.is_outdated();
        if untrack(|| self.with(|room| room.owes_a_farewell() && !is_copy(room))) == Some(true) {
            self.change(Room::leave);
        } else {
            self.delete();
        }
    }

    pub(super) fn delete(self) {
        if let Some(id) = untrack(|| self.with(Room::id)) {
            self.rooms.remove(&id);
        }
    }
}

impl Match for LiveRoom {
    fn with<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.saved.with(|room| read(room.game()))
    }

    fn act(self, action: Action) -> Result<(), Refused> {
        let seen = untrack(|| Match::with(self, Game::shots_fired));
        let result = self.change(|room| match action {
            Action::Salvo { .. } if Some(room.game().shots_fired()) != seen => {
                Err(Refused::Outdated)
            }
            _ => room.act(action, self.now()).map_err(Refused::ByRules),
        });
        // Before the screen is drawn: the friend's phone can work meanwhile.
        _ = self.wire.try_get_value().flatten().map(Wire::poll);
        // A failure to save has a notice of its own.
        result.unwrap_or(Ok(()))
    }
}

fn needs_relays(room: &Room) -> bool {
    match room.seat() {
        Seat::Arriving | Seat::Left => true,
        Seat::Moved => false,
        Seat::Offered | Seat::Held => matches!(room.friend(), Friend::Awaited | Friend::Joined),
    }
}
