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
    text::t,
};

pub fn leave(room: LiveRoom, navigation: Navigation) {
    navigation.redirect(Page::Menu.path());
    room.leave();
}

#[component]
pub fn ResignDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let on_press = move || {
        // If the match has just ended, its next screen says so.
        _ = untrack(|| room.with(Room::here)).map(|side| room.act(Action::Resign { side }));
        on_close.run(());
    };
    view! {
        <Dialog title=t!("online-resign-question") close_label=t!("cancel") on_close>
            <p>{t!("online-resign-warning")}</p>
            <Button label=t!("online-resign-confirm") class="primary" on_press />
        </Dialog>
    }
}

#[component]
pub fn PutAwayDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let navigation = use_navigation();
    let (title, note, label) = match untrack(|| room.with(|room| room.game().is_finished())) {
        Some(true) => (
            t!("online-end-series"),
            t!("online-end-series-note"),
            t!("online-end-series-confirm"),
        ),
        _ => (
            t!("online-put-away-question"),
            t!("online-put-away-warning"),
            t!("online-put-away-confirm"),
        ),
    };
    view! {
        <Dialog title close_label=t!("cancel") on_close>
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
        <Button label=t!("online-put-away") on_press=move || is_asking.set(true) />
        {remounted(move || is_asking.get().then(|| view! { <PutAwayDialog room on_close /> }))}
    }
}
