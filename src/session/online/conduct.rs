//! Counts this player's walk-outs from strangers, and says how long the next search must wait.

use leptos::prelude::*;
use online::Room;

use super::{host::Host, live_room::LiveRoom};
use crate::{
    platform::timer::after,
    store::{SavedWalkOuts, use_store},
};

#[derive(Clone, Copy)]
pub struct Conduct {
    host: Host,
    walk_outs: SavedWalkOuts,
    /// Notified when a wait is over.
    waited: Trigger,
}

impl Conduct {
    pub fn start(host: Host, rooms: Signal<Vec<LiveRoom>>) -> Self {
        let conduct = Self {
            host,
            walk_outs: use_store().rooms.walk_outs(),
            waited: Trigger::new(),
        };
        let is_plain =
            |room: &Room| room.has_walked_out() || room.is_with_stranger() && room.has_shot();
        Effect::new(move || {
            for live in rooms.get() {
                live.with(|room| is_plain(room).then(|| conduct.judge(room)));
            }
        });
        Effect::new(move || {
            if let Some(end) = conduct.wait_ends() {
                after(end.saturating_sub(host.now()) as u32, move || {
                    conduct.waited.notify();
                });
            }
        });
        conduct
    }

    /// It counts as a walk-out until it is judged, since the tab may be closed before any shot.
    pub fn note_meeting(self, room: &Room) {
        self.count(room);
    }

    pub fn judge(self, room: &Room) {
        if room.has_walked_out() {
            self.count(room);
        } else {
            self.walk_outs.edit(|all| all.pardon(room.game().id()));
        }
    }

    fn count(self, room: &Room) {
        self.walk_outs
            .edit(|all| all.add(room.game().id(), self.host.now()));
    }

    /// Tracked.
    pub fn wait_ends(self) -> Option<u64> {
        self.waited.track();
        self.walk_outs.wait_ends(self.host.now())
    }
}
