//! The receiving end of an invite. Only a tap takes the seat, so a messenger's preview takes nothing.

use engine::{ShipClass, Side, link::Invite};
use leptos::prelude::*;
use online::{Friend, Room, Seat};

use crate::{
    components::{BadLink, Button, DeadEnd, Redirect, Screen, Silhouette, remounted},
    phases::OwnNameField,
    platform::{navigation::use_navigation, random},
    routes,
    session::{LiveRoom, use_online},
    store::use_settings,
    text::{Names, text},
};

#[component]
pub fn Join(invite: Invite) -> impl IntoView {
    let (online, text) = (use_online(), text().online_page());
    let dead_end = move |cause| view! { <DeadEnd title=text.invitation cause /> }.into_any();
    let visited = match Room::visit(&invite, random::bytes(), online.now()) {
        Ok(room) => room,
        Err(error) => return view! { <BadLink error /> }.into_any(),
    };
    let (id, host) = (
        visited.id(),
        Names::of(visited.game()).name(Side::P1).to_owned(),
    );
    match online.room(&id).and_then(|room| room.with(Room::seat)) {
        Some(Seat::Left) => return dead_end(text.invite_closed),
        Some(_) => return view! { <Redirect to=routes::room(&id) /> }.into_any(),
        None if Room::has_expired(&invite, online.now()) => return dead_end(text.invite_expired),
        None => {}
    }
    let room = online.visit(visited);
    // Another tab may take the seat for this browser.
    let state = Memo::new(move |_| room.with(|room| (room.seat(), room.friend())));
    remounted(move || match state.get() {
        Some((Seat::Offered, Friend::ChoseAnother)) => dead_end(text.invite_taken),
        Some((Seat::Offered, Friend::Left)) => dead_end(text.invite_closed),
        Some((Seat::Offered, _)) => untrack(|| offer(room, &invite, &host, routes::room(&id))),
        _ => view! { <Redirect to=routes::room(&id) /> }.into_any(),
    })
}

fn offer(room: LiveRoom, invite: &Invite, host: &str, to: String) -> AnyView {
    let (words, text, rules) = (text(), text().online_page(), invite.rules);
    let (settings, navigation) = (use_settings(), use_navigation());
    let on_press = move || {
        let name = settings.read_untracked().own_name();
        if room.change(|room| room.join(&name)).is_some() {
            navigation.redirect(to.clone());
        }
    };
    let heading = (text.invites_you)(host);
    view! {
        <Screen title=text.invitation.to_owned() class="summary online scrolling">
            <div class="headline">
                <div class="emblem">
                    <Silhouette class=ShipClass::Battleship />
                </div>
                <p class="verdict">{heading}</p>
            </div>
            <div class="card">
                <h2>{words.rules_title}</h2>
                <p>{words.rules(rules.fleet, rules.spacing)}</p>
                <p>{text.firings[rules.firing as usize]}</p>
            </div>
            <OwnNameField name=settings.read().own_name() on_change=|_| {} />
            <div class="actions">
                <Button label=text.play class="primary" on_press />
            </div>
        </Screen>
    }
    .into_any()
}
