use leptos::{either::EitherOf3, prelude::*};

use crate::{
    components::{Button, LinkButton},
    routes,
    session::online::LiveRoom,
    text::t,
};

#[component]
pub fn Rematch(room: LiveRoom) -> impl IntoView {
    // `None` once the friend has left, and until their fleet is shown.
    let has_asked = Memo::new(move |_| {
        room.with(|room| {
            Some(room.progress().wants_again().filter(|_| room.is_open())?[room.here()])
        })?
    });
    let ask = move || _ = room.change(|saved| saved.ask_again(room.now()));
    move || match has_asked.get() {
        Some(false) => EitherOf3::A(
            view! { <Button label=t!("summary-play-again") class="primary" on_press=ask /> },
        ),
        Some(true) => EitherOf3::B(
            view! { <Button label=t!("online-awaiting-rival") disabled=true on_press=|| {} /> },
        ),
        None => EitherOf3::C(
            view! { <LinkButton label=t!("online-new-match") class="primary" to=routes::new_room() /> },
        ),
    }
}
