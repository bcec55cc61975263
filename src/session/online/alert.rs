//! The friend may take minutes, so the turn is announced: by a sound, a vibration and the title.

use leptos::{ev, prelude::*};
use online::Room;

use super::live_room::LiveRoom;
use crate::{
    platform::{
        document::mark_title,
        events::listen,
        random,
        sound::{self, Voice, tone},
        visibility,
    },
    store::{LastTab, use_settings, use_store},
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
    let is_last_used = last_used();
    let mut before = None;
    Effect::new(move || {
        let count = |is_so: fn(&Room) -> bool| {
            let rooms = rooms.get().into_iter();
            rooms
                .filter(|room| room.with(is_so) == Some(true) && !room.is_outdated())
                .count()
        };
        wording.track();
        let mark = match (count(Room::is_our_turn), count(Room::offers_rematch)) {
            (0, _) => String::new(),
            (turns, offers) if turns == offers => t!("page-title-rematch"),
            _ => t!("page-title-your-turn"),
        };
        mark_title(mark);

        let turns = count(has_the_turn);
        if before.replace(turns).is_some_and(|before| before < turns) && is_last_used() {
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

/// Says whether this is the tab that the player used last. Every tab hears of a turn, and only that
/// one is sure to be allowed a sound.
fn last_used() -> impl Fn() -> bool {
    let (last, this) = (use_store().last_tab, LastTab(Some(random::number() as u32)));
    let claim = move || last.edit_if_changed(|last| *last = this);
    let claim_if_seen = move || {
        if visibility::is_visible() {
            claim();
        }
    };
    claim_if_seen();
    visibility::on_change(claim_if_seen);
    listen(&window(), ev::pointerdown, move |_| claim());
    let is_leaving = StoredValue::new(false);
    listen(&window(), ev::pageshow, move |_| {
        is_leaving.set_value(false);
    });
    listen(&window(), ev::pagehide, move |_| {
        is_leaving.set_value(true);
        last.edit_if_changed(|last| _ = last.0.take_if(|tab| Some(*tab) == this.0));
    });
    Effect::new(move || {
        if last.get().0.is_none() && !is_leaving.get_value() {
            claim();
        }
    });
    move || last.get_untracked() == this
}

/// A hit that earns another shot starts no new turn.
fn has_the_turn(room: &Room) -> bool {
    let log = room.game().log().filter(|log| log.winner().is_none());
    room.is_our_turn() || room.is_open() && log.is_some_and(|log| log.turn() == room.here())
}
