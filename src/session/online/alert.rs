//! The friend may take minutes, so the turn is announced: by a sound, a vibration and the title.

use leptos::prelude::*;
use online::Room;

use super::live_room::LiveRoom;
use crate::{
    platform::{
        document::mark_title,
        sound::{self, Voice, tone},
    },
    store::use_settings,
    text::{t, use_wording},
};

const BELL: &[Voice] = &[
    tone((880.0, 880.0), 0.14, (0.0, 0.18)),
    tone((1174.7, 1174.7), 0.14, (0.14, 0.45)),
];
/// After the splash of the shot that has passed the turn.
const BELL_DELAY_MS: u32 = 550;
const VIBRATION: &[u8] = &[60, 80, 60];

pub fn announce_turns(rooms: Signal<Vec<LiveRoom>>) {
    let (settings, wording) = (use_settings(), use_wording());
    let mut before = None;
    Effect::new(move || {
        let count = |is_so: fn(&Room) -> bool| {
            let rooms = rooms.get().into_iter();
            rooms
                .filter(|room| room.with(is_so) == Some(true) && !room.is_outdated())
                .count()
        };
        wording.track();
        let mark = match count(Room::is_our_turn) {
            0 => String::new(),
            _ => t!("page-title-your-turn"),
        };
        mark_title(mark);

        let turns = count(has_the_turn);
        if before.replace(turns).is_some_and(|before| before < turns) {
            let settings = settings.read_untracked();
            if settings.sound {
                sound::play(BELL, BELL_DELAY_MS);
            }
            if settings.vibration {
                sound::vibrate(VIBRATION);
            }
        }
    });
}

/// A hit that earns another shot starts no new turn.
fn has_the_turn(room: &Room) -> bool {
    let log = room.game().log().filter(|log| log.winner().is_none());
    room.is_our_turn() || room.is_open() && log.is_some_and(|log| log.turn() == room.here())
}
