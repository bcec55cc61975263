//! The two waits that have a screen: for the friend's fleet to be placed, and for the result.

use engine::Game;
use leptos::prelude::*;
use online::{Refereeing, Room};

use super::invite::{InviteButton, InviteCode};
use crate::{
    components::{Card, Picture, Sketch},
    phases::MatchScreen,
    session::online::LiveRoom,
    text::{self, t},
};

#[component]
pub fn Ready(room: LiveRoom, game: Game) -> impl IntoView {
    let fleet = move || {
        view! {
            <p class="centred">{move || awaiting(room)}</p>
            <OwnFleet game=game.clone() />
        }
    };
    view! {
        <MatchScreen title=t!("online-fleet-ready") class="summary online scrolling">
            <Show when=move || room.with(Room::awaits_guest) == Some(true) fallback=fleet>
                <div class="card">
                    <InviteCode room />
                </div>
                <div class="actions">
                    <InviteButton room />
                </div>
            </Show>
        </MatchScreen>
    }
}

#[component]
pub fn OwnFleet(game: Game) -> impl IntoView {
    let layout = game.placing()?;
    let (title, picture) = (
        text::rules(layout.fleet(), layout.spacing()),
        Picture::of_layout(layout),
    );
    Some(view! {
        <Card title>
            <Sketch label=t!("own-board") picture />
        </Card>
    })
}

fn awaiting(room: LiveRoom) -> String {
    if room.with(Room::is_first_with_stranger) == Some(true) {
        return t!("find-found");
    }
    let is_sealed = room.with(|room| room.is_sealed(room.here())) == Some(true);
    if is_sealed && room.refereeing() == Some(Refereeing::Working) {
        t!("online-awaiting-their-fleet")
    } else {
        t!("online-awaiting-fleet")
    }
}

/// This browser has its own last messages, and lacks the friend's.
#[component]
pub fn Unchecked() -> impl IntoView {
    view! {
        <MatchScreen title=t!("online-unchecked") class="scrolling">
            <p class="card" role="alert">
                {t!("online-arriving")}
            </p>
        </MatchScreen>
    }
}
