//! The ways out of a match, and the questions that they ask first.

use engine::Action;
use leptos::prelude::*;
use online::Room;

use crate::{
    components::{Button, Dialog, remounted},
    platform::navigation::{Navigation, use_navigation},
    routes::Page,
    session::LiveRoom,
    store::Match,
    text::text,
};

pub fn leave(room: LiveRoom, navigation: Navigation) {
    navigation.redirect(Page::Menu.path());
    room.leave();
}

#[component]
pub fn ResignDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let (words, text) = (text(), text().online_page());
    let on_press = move || {
        // If the match has just ended, its next screen says so.
        _ = untrack(|| room.with(Room::here)).map(|side| room.act(Action::Resign { side }));
        on_close.run(());
    };
    view! {
        <Dialog title=text.resign_question close_label=words.cancel on_close>
            <p>{text.resign_warning}</p>
            <Button label=text.resign_confirm class="primary" on_press />
        </Dialog>
    }
}

#[component]
pub fn PutAwayDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let (words, text, navigation) = (text(), text().online_page(), use_navigation());
    let (title, note, label) = match untrack(|| room.with(|room| room.game().is_finished())) {
        Some(true) => (
            text.end_series,
            text.end_series_note,
            text.end_series_confirm,
        ),
        _ => (
            text.put_away_question,
            text.put_away_warning,
            text.put_away_confirm,
        ),
    };
    view! {
        <Dialog title close_label=words.cancel on_close>
            <p>{note}</p>
            <Button label class="primary" on_press=move || leave(room, navigation) />
        </Dialog>
    }
}

#[component]
pub fn PutAway(room: LiveRoom) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let on_close = Callback::new(move |()| is_asking.set(false));
    view! {
        <Button label=text().online_page().put_away on_press=move || is_asking.set(true) />
        {remounted(move || is_asking.get().then(|| view! { <PutAwayDialog room on_close /> }))}
    }
}
