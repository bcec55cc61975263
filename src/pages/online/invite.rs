//! The sending end of an invite.

use engine::link::Link;
use leptos::prelude::*;
use online::Room;

use crate::{
    components::{QrCode, ShareButton},
    platform::{install::erases_in_a_week, navigation::is_on_loopback, share::ToShare},
    routes,
    session::online::LiveRoom,
    text::{self, t},
};

/// From here on somebody may have the link, so the room is kept.
fn give_out(room: LiveRoom) -> String {
    let invite = room.change(|saved: &mut Room| {
        saved.note_invited(room.now());
        Link::Invite(saved.invite(room.now()))
    });
    invite.as_ref().map(routes::shared).unwrap_or_default()
}

#[component]
pub fn InviteButton(room: LiveRoom) -> impl IntoView {
    let to_share = move || ToShare::Link {
        // The menu's row has the same call sign.
        message: room.with(|room| {
            let name = text::with_call_sign(&t!("online-invitation"), room.number());
            let clock = room.clock().map(|clock| text::clock(Some(clock)));
            text::sentences(
                [t!("online-invite-message")]
                    .into_iter()
                    .chain(clock)
                    .chain([name]),
            )
        }),
        link: give_out(room),
    };
    view! { <ShareButton label=t!("online-invite") class="primary" to_share /> }
}

#[component]
pub fn InviteCode(room: LiveRoom) -> impl IntoView {
    let note = if is_on_loopback() {
        t!("online-loopback-note")
    } else if erases_in_a_week() {
        t!("online-invite-note-week")
    } else {
        t!("online-invite-note")
    };
    view! {
        <QrCode label=t!("online-qr-code") text=give_out(room) />
        <p class="centred">{note}</p>
    }
}
