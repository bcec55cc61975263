use leptos::{either::EitherOf3, prelude::*};
use online::Room;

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
    let is_strangers = untrack(|| room.with(Room::is_with_stranger)) == Some(true);
    move || match has_asked.get() {
        Some(false) => EitherOf3::A(
            view! { <Button label=t!("summary-play-again") class="primary" on_press=ask /> },
        ),
        Some(true) => EitherOf3::B(
            view! { <Button label=t!("online-awaiting-rival") disabled=true on_press=|| {} /> },
        ),
        None => {
            let (label, to) = if is_strangers {
                (t!("find-opponent"), routes::find_opponent())
            } else {
                (t!("online-new-match"), routes::new_room())
            };
            EitherOf3::C(view! { <LinkButton label class="primary" to /> })
        }
    }
}
