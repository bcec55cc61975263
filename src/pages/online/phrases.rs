//! Set phrases, in place of a chat. Each player reads them in their own language.

use leptos::prelude::*;
use online::Room;

use crate::{
    components::{Button, Dialog, Switch, announce},
    platform::timer::Timer,
    session::online::LiveRoom,
    store::use_settings,
    text::{Names, t},
};

const SHOWN_MS: u32 = 4000;

#[component]
pub fn PhrasesDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let settings = use_settings();
    let button = move |(phrase, label): (u8, String)| {
        let on_press = move || {
            room.change(|room| room.say(phrase));
            on_close.run(());
        };
        view! { <Button label on_press /> }
    };
    view! {
        <Dialog title=t!("online-say") on_close>
            <div class="phrases">{(0..).zip(phrases()).map(button).collect_view()}</div>
            <Switch
                label=t!("online-show-phrases")
                is_on=settings.getter(|all| !all.mutes_phrases)
                on_change=settings.setter(|all, is_on: bool| all.mutes_phrases = !is_on)
            />
        </Dialog>
    }
}

/// Shows each side's new phrase for a moment.
#[component]
pub fn Bubble(room: LiveRoom) -> impl IntoView {
    let settings = use_settings();
    let (line, timer) = (RwSignal::new(String::new()), Timer::new(SHOWN_MS));
    let mut seen = untrack(|| room.with(Room::phrases)).unwrap_or_default();
    Effect::new(move || {
        room.with(|room| {
            let before = std::mem::replace(&mut seen, room.phrases());
            for side in [room.here(), room.here().other()] {
                let (count, phrase) = seen[side];
                let is_muted = side != room.here() && settings.read_untracked().mutes_phrases;
                if let Some(phrase) = phrases().get(usize::from(phrase))
                    && count > before[side].0
                    && !is_muted
                {
                    let said = t!(
                        "name-and-line",
                        name = Names::of(room.game()).name(side),
                        line = phrase
                    );
                    announce(&said);
                    line.set(said);
                    timer.start();
                }
            }
        });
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
