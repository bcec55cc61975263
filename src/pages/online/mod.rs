//! A match with a person at another phone.

mod actions;
mod bar;
mod invite;
mod join;
mod move_seat;
mod phrases;
mod play;
mod stopped;
mod waiting;

use engine::link::{AnyLink, LinkError};
use leptos::prelude::*;
use online::{Room, Seat};

use self::{join::Join, move_seat::TakeSeat, play::Play};
use crate::{
    components::{DeadEnd, OtherLink, Redirect, remounted},
    platform::random,
    routes::{self, query, use_link},
    session::{Relays, use_online},
    store::use_settings,
    text::t,
};

#[component]
pub fn Online() -> impl IntoView {
    let asked = Memo::new(|_| (query("room"), query("new").is_some()));
    remounted(move || {
        let asked = asked.get();
        untrack(|| match (use_link(), asked) {
            (Ok(AnyLink::Invite(invite)), _) => {
                with_relays(move || view! { <Join invite=invite.clone() /> }.into_any())
            }
            (Ok(AnyLink::Seat(saved)), _) => view! { <TakeSeat saved /> }.into_any(),
            (Err(LinkError::Missing), (Some(id), _)) => saved_room(id),
            (Err(LinkError::Missing), (None, true)) => with_relays(new_room),
            (link, _) => view! { <OtherLink link /> }.into_any(),
        })
    })
}

/// Draws once the site is known to have a relay, and the time is known too.
fn with_relays(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let online = use_online();
    let dead_end = move |cause| view! { <DeadEnd title=t!("online") cause /> }.into_any();
    remounted(move || match online.relays() {
        Relays::Asking => view! {
            <p class="fallback" role="status">
                {t!("loading")}
            </p>
        }
        .into_any(),
        Relays::Unknown => dead_end(t!("online-no-host")),
        Relays::Listed(relays) if relays.is_empty() => dead_end(t!("online-no-relays")),
        Relays::Listed(_) => untrack(&draw),
    })
}

fn saved_room(id: String) -> AnyView {
    let (online, wanted) = (use_online(), id.clone());
    online.refresh();
    let is_here = Memo::new(move |_| {
        let seat = online.room(&wanted).and_then(|room| room.with(Room::seat));
        seat.is_some_and(|seat| seat != Seat::Left)
    });
    remounted(move || {
        match is_here
            .get()
            .then(|| untrack(|| online.room(&id)))
            .flatten()
        {
            Some(room) => view! { <Play room /> }.into_any(),
            None => {
                view! { <DeadEnd title=t!("online") cause=t!("online-no-such-room") /> }.into_any()
            }
        }
    })
}

/// A room that nobody was invited to is taken up again, or makes way if its rules are other.
fn new_room() -> AnyView {
    let (online, settings) = (use_online(), use_settings().get());
    let lead_to = |id: &str| view! { <Redirect to=routes::room(id) /> }.into_any();
    for draft in online.rooms() {
        match draft.with(|room| (room.is_shared(), room.game().rules(), room.id())) {
            Some((false, rules, id)) if rules == settings.rules() => return lead_to(&id),
            Some((false, ..)) => draft.leave(),
            _ => {}
        }
    }
    let room = Room::host(
        settings.rules(),
        &settings.own_name(),
        random::bytes(),
        online.now(),
    );
    match online.add(&room) {
        Ok(()) => lead_to(&room.id()),
        Err(_) => view! { <DeadEnd title=t!("online") cause=t!("cant-save") /> }.into_any(),
    }
}
