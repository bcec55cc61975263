//! Set phrases, in place of a chat. Each player reads them in their own language.

use std::collections::BTreeMap;

use engine::Side;
use leptos::prelude::*;
use online::{Room, Seating};

use super::clock::use_seconds_until;
use crate::{
    components::{Button, Dialog, Switch, announce},
    platform::{timer::Timer, visibility::use_is_visible},
    session::online::{LiveRoom, use_online},
    store::use_settings,
    text::{Names, t},
};

const SHOWN_MS: u32 = 4000;

#[component]
pub fn PhrasesDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let settings = use_settings();
    let wait = use_seconds_until(move || room.with(Room::next_phrase_at));
    let is_early = Signal::derive(move || wait.get() > Some(0));
    let button = move |(phrase, label): (u8, String)| {
        let on_press = move || {
            room.change(|saved| saved.say(phrase, room.now()));
            on_close.run(());
        };
        view! { <Button label disabled=is_early on_press /> }
    };
    view! {
        <Dialog title=t!("online-say") on_close>
            <div class="phrases">{(0..).zip(phrases()).map(button).collect_view()}</div>
            <Show when=move || is_early.get()>
                <p class="detail">
                    {move || t!("find-phrase-wait", count = wait.get().unwrap_or(0) as usize)}
                </p>
            </Show>
            <Switch
                label=t!("online-show-phrases")
                is_on=settings.getter(|all| !all.mutes_phrases)
                on_change=settings.setter(|all, is_on: bool| all.mutes_phrases = !is_on)
            />
        </Dialog>
    }
}

/// Shows each new phrase for a moment. A friend's waits until the page is in sight.
#[component]
pub fn Bubble() -> impl IntoView {
    let (online, settings, is_visible) = (use_online(), use_settings(), use_is_visible());
    let (line, timer) = (RwSignal::new(String::new()), Timer::new(SHOWN_MS));
    let show = move |room: &Room, side: Side, phrase: u8| {
        if let Some(phrase) = phrases().get(usize::from(phrase)) {
            let said = t!(
                "name-and-line",
                name = Names::of(room.game()).name(side),
                line = phrase
            );
            announce(&said);
            line.set(said);
            timer.start();
        }
    };
    let mut sent = BTreeMap::new();
    Effect::new(move || {
        for live in online.rooms() {
            let Some(room) = live.with(Room::clone) else {
                continue;
            };
            let (count, phrase) = room.phrases()[room.here()];
            if sent
                .insert(room.id(), count)
                .is_some_and(|before| before < count)
            {
                show(&room, room.here(), phrase);
            }
            if let Some(phrase) = room
                .unseen_phrase()
                .filter(|_| room.seating() == Seating::Held && is_visible.get())
            {
                if !settings.read_untracked().mutes_phrases {
                    show(&room, room.here().other(), phrase);
                }
                live.change(Room::note_phrase_seen);
            }
        }
    });
    view! {
        <Show when=move || timer.is_running()>
            <p class="toast bubble" aria-hidden="true" prop:textContent=move || line.get()></p>
        </Show>
    }
}

/// A phrase is sent as its place here, so new ones go last.
fn phrases() -> [String; 8] {
    [
        t!("phrase-hello"),
        t!("phrase-good-luck"),
        t!("phrase-nice-shot"),
        t!("phrase-oops"),
        t!("phrase-one-moment"),
        t!("phrase-your-turn"),
        t!("phrase-good-game"),
        t!("phrase-have-to-go"),
    ]
}
