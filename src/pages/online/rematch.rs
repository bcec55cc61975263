use leptos::{either::EitherOf3, prelude::*};
use online::{Presence, Room};

use crate::{
    components::{Button, LinkButton},
    platform::navigation::use_navigation,
    routes,
    session::online::{Connection, LiveRoom, use_online},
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

/// Offered after a match, and before one whose stranger is away. Once they have left, the summary's
/// own button leads on.
#[component]
pub fn AnotherOpponent(room: LiveRoom) -> impl IntoView {
    let (finder, navigation) = (use_online().finder, use_navigation());
    let is = move |is_so: fn(&Room) -> bool| room.with(is_so) == Some(true);
    let is_finished =
        move || is(|it| it.is_with_stranger() && it.is_open() && it.game().is_finished());
    let is_away = move || {
        matches!(
            room.connection(),
            Connection::Friend(Presence::Away(Some(_)))
        )
    };
    let on_press = move || {
        if untrack(is_finished) {
            navigation.redirect(routes::find_opponent());
        } else {
            finder.give_up_on(room);
        }
    };
    view! {
        <Show when=move || is_finished() || is(Room::may_call_off) && is_away()>
            <Button label=t!("find-another") class="quiet" on_press />
        </Show>
    }
}
