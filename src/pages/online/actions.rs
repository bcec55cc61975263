//! The ways out of a match, and the questions that they ask first.

use engine::Action;
use leptos::prelude::*;
use online::Room;

use crate::{
    components::Confirm,
    platform::navigation::{Navigation, use_navigation},
    routes::Page,
    session::{online::LiveRoom, play::Match},
    text::{self, t},
};

pub fn leave(room: LiveRoom, navigation: Navigation) {
    navigation.redirect(Page::Menu.path());
    room.leave();
}

#[component]
pub fn ResignDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let on_confirm = move || {
        // If the match has just ended, its next screen says so.
        _ = untrack(|| room.with(Room::here)).map(|side| room.act(Action::Resign { side }));
        on_close.run(());
    };
    view! {
        <Confirm
            question=t!("online-resign-question")
            warning=t!("online-resign-warning")
            label=t!("online-resign-confirm")
            on_confirm
            on_close
        />
    }
}

#[component]
pub fn PutAwayDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let navigation = use_navigation();
    let on_confirm = Callback::new(move |()| leave(room, navigation));
    // A stranger's shot may come while it is open.
    Effect::new(move || {
        if room.is_leaving_a_loss() {
            on_close.run(());
        }
    });
    if room.with(|room| room.result().is_some()) == Some(true) {
        return view! { <EndSeriesDialog room on_confirm on_close /> }.into_any();
    }
    view! {
        <Confirm
            question=t!("online-put-away-question")
            warning=t!("online-put-away-warning")
            label=t!("online-put-away-confirm")
            on_confirm=move || on_confirm.run(())
            on_close
        />
    }
    .into_any()
}

#[component]
pub fn EndSeriesDialog(
    room: LiveRoom,
    on_confirm: Callback<()>,
    on_close: Callback<()>,
) -> impl IntoView {
    let warning = room
        .with(|room| text::end_of_series(room.is_with_stranger()))
        .unwrap_or_default();
    view! {
        <Confirm
            question=t!("online-end-series")
            warning
            label=t!("online-end-series-confirm")
            on_confirm=move || on_confirm.run(())
            on_close
        />
    }
}
