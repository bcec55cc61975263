//! The receiving end of an invite. Only a tap takes the seat, so a messenger's preview takes nothing.

use engine::{Firing, ShipClass, Side, link::Invite};
use leptos::prelude::*;
use online::{Friend, Room, Seating};

use crate::{
    components::{BadLink, Button, DeadEnd, Keyed, Redirect, Screen, Silhouette},
    phases::OwnNameField,
    platform::{navigation::use_navigation, random},
    routes,
    session::online::{LiveRoom, use_online},
    store::use_settings,
    text::{self, Names, t},
};

#[component]
pub fn Join(invite: Invite) -> impl IntoView {
    let online = use_online();
    let dead_end =
        move |cause| view! { <DeadEnd title=t!("online-invitation") cause /> }.into_any();
    let visited = match Room::visit(&invite, random::bytes(), online.now()) {
        Ok(room) => room,
        Err(error) => return view! { <BadLink error /> }.into_any(),
    };
    let (id, host) = (
        visited.id(),
        Names::of(visited.game()).name(Side::P1).to_owned(),
    );
    match online.room(&id).and_then(|room| room.with(Room::seating)) {
        Some(Seating::Left) => return dead_end(t!("online-invite-left")),
        Some(_) => return view! { <Redirect to=routes::room(&id) /> }.into_any(),
        None if Room::has_expired(&invite, online.now()) => {
            return dead_end(t!("online-invite-expired"));
        }
        None => {}
    }
    let room = online.visit(visited);
    // Another tab may take the seat for this browser.
    let state = move || room.with(|room| (room.seating(), room.friend()));
    let page = move |state| match state {
        Some((Seating::Offered, Friend::ChoseAnother)) => dead_end(t!("online-invite-taken")),
        Some((Seating::Offered, Friend::Left)) => dead_end(t!("online-invite-closed")),
        Some((Seating::Offered, _)) => offer(room, &invite, &host, routes::room(&id)),
        _ => view! { <Redirect to=routes::room(&id) /> }.into_any(),
    };
    view! { <Keyed by=state children=page /> }.into_any()
}

fn offer(room: LiveRoom, invite: &Invite, host: &str, to: String) -> AnyView {
    let Invite { rules, clock, .. } = *invite;
    let (settings, navigation) = (use_settings(), use_navigation());
    let on_press = move || {
        let name = settings.get_untracked().own_name;
        if room.change(|room| room.join(&name)).is_some() {
            navigation.redirect(to.clone());
        }
    };
    let heading = t!("online-invites-you", name = host);
    view! {
        <Screen title=t!("online-invitation") class="summary online guarded wide scrolling">
            <div class="headline">
                <div class="emblem">
                    <Silhouette class=ShipClass::Battleship />
                </div>
                <p class="verdict">{heading}</p>
            </div>
            <div class="column">
                <div class="card">
                    <h2>{t!("rules-title")}</h2>
                    <p>{text::rules(rules.fleet, rules.spacing)}</p>
                    <p>{firing(rules.firing)}</p>
                    <p>{text::clock(clock)}</p>
                </div>
                <OwnNameField name=settings.get().own_name />
            </div>
            <div class="actions">
                <Button label=t!("online-play") class="primary" on_press />
            </div>
        </Screen>
    }
    .into_any()
}

fn firing(firing: Firing) -> String {
    match firing {
        Firing::Single => t!("online-firing-single"),
        Firing::ExtraShot => t!("online-firing-extra-shot"),
        Firing::Salvo => t!("online-firing-salvo"),
    }
}
