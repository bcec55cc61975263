//! The two ends of a seat's private link.

use leptos::prelude::*;
use online::{Fetched, Room, SealedSeat, Seating, Servers};

use crate::{
    components::{BadLink, Button, DeadEnd, Dialog, Keyed, Redirect, Screen, ShareButton},
    platform::{navigation::use_navigation, share::ToShare},
    routes,
    session::online::{LiveRoom, Relays, fetch_seat, use_online},
    text::t,
};

#[component]
pub fn SeatLinkDialog(room: LiveRoom, on_close: Callback<()>) -> impl IntoView {
    let link = ToShare::Link {
        message: None,
        link: routes::shared(&room.change(Room::seat_link)?),
    };
    Some(view! {
        <Dialog title=t!("online-move-seat") on_close>
            <p>{t!("online-move-note")}</p>
            <ShareButton
                label=t!("online-seat-link")
                class="primary"
                to_share=move || link.clone()
            />
        </Dialog>
    })
}

/// Gets the link's key, and goes on to [`TakeSeat`].
#[component]
pub fn OpenSealedSeat(bytes: Vec<u8>) -> impl IntoView {
    let online = use_online();
    let (seat, Relays::Listed(Servers { relays, .. })) = (SealedSeat::new(&bytes), online.relays())
    else {
        return ().into_any();
    };
    let seat = match seat {
        Ok(seat) => seat,
        Err(error) => return view! { <BadLink error /> }.into_any(),
    };
    let (fetched, id) = (fetch_seat(&seat, &relays), seat.room_id());
    let page = move |fetched| {
        let cause = match fetched {
            Some(Fetched::Room(saved)) => return view! { <TakeSeat saved /> }.into_any(),
            Some(Fetched::Nothing) if online.room(&id).is_some() => {
                return view! { <Redirect to=routes::room(&id) /> }.into_any();
            }
            Some(Fetched::Nothing) => t!("online-seat-link-used"),
            None => t!("online-seat-link-awaited"),
        };
        view! { <DeadEnd title=t!("online-moving") cause /> }.into_any()
    };
    view! { <Keyed by=move || fetched.get() is_surprise=true children=page /> }.into_any()
}

/// Only a tap moves the seat, so a messenger's preview takes nothing.
#[component]
pub fn TakeSeat(saved: String) -> impl IntoView {
    let (online, navigation) = (use_online(), use_navigation());
    let linked = match Room::of_seat_link(&saved) {
        Ok(room) => room,
        Err(error) => return view! { <BadLink error /> }.into_any(),
    };
    let to = routes::room(&linked.id());
    if let Some(known) = online.room(&linked.id()) {
        match known.with(|room| (room.here() == linked.here(), room.seating())) {
            Some((false, _)) => {
                return view! { <DeadEnd title=t!("online-moving") cause=t!("online-other-seat") /> }.into_any();
            }
            Some((true, Seating::Held)) if !known.is_outdated() => {
                return view! { <Redirect to /> }.into_any();
            }
            _ => {}
        }
    }
    let on_press = move || {
        let mut room = linked.clone();
        room.arrive();
        let is_saved = match untrack(|| online.room(&room.id())) {
            Some(known) => known.change(|old| *old = room).is_some(),
            None => online.add(&room).is_ok(),
        };
        if is_saved {
            navigation.redirect(to.clone());
        }
    };
    view! {
        <Screen title=t!("online-moving") class="scrolling">
            <p class="card">{t!("online-move-offer")}</p>
            <Button label=t!("online-continue-here") class="primary guarded" on_press />
        </Screen>
    }
    .into_any()
}
