//! A phone must not lock while its player waits for a friend who is at the match.

use leptos::prelude::*;
use online::Presence;

use super::{connection::Connection, live_room::LiveRoom};
use crate::platform::{timer::Timer, wake_lock};

/// With nobody at the other end for so long, the match is no longer live.
const PATIENCE_MS: u32 = 600_000;

pub fn while_playing(rooms: Signal<Vec<LiveRoom>>) {
    // For the match that the player is at: its last change, and whether the friend is there.
    let live = Memo::new(move |_| {
        let room = rooms.get().into_iter().find(|room| room.is_attended())?;
        let is_here = room.connection() == Connection::Friend(Presence::Here);
        room.with(|it| (it.is_open() && it.result().is_none()).then(|| (it.changed_ms(), is_here)))?
    });
    let patience = Timer::new(PATIENCE_MS);
    Effect::new(move || _ = live.get().map(|_| patience.start()));
    let is_wanted = Memo::new(move |_| {
        live.get()
            .is_some_and(|(_, is_here)| is_here || patience.is_running())
    });
    Effect::new(move || {
        if is_wanted.get() {
            wake_lock::hold();
        }
    });
}
