//! The two waits that have a screen: for the friend's fleet to be placed, and to be shown.

use engine::Game;
use leptos::prelude::*;
use online::Room;

use super::{
    actions::PutAway,
    invite::{InviteButton, InviteCode},
};
use crate::{
    components::{Card, Picture, Sketch},
    phases::MatchScreen,
    session::online::LiveRoom,
    text::{self, t},
};

#[component]
pub fn Ready(room: LiveRoom, game: Game) -> impl IntoView {
    let fleet = move || {
        let layout = game.placing()?;
        let (title, picture) = (
            text::rules(layout.fleet(), layout.spacing()),
            Picture::of_layout(layout),
        );
        Some(view! {
            <p class="centred">{t!("online-awaiting-fleet")}</p>
            <Card title>
                <Sketch label=t!("own-board") picture />
            </Card>
        })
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
pub fn Unchecked(room: LiveRoom, game: Game) -> impl IntoView {
    let here = game.seats().here();
    let ending = match game.log().map(|log| (log.resigned(), log.winner())) {
        Some((Some(side), _)) if side != here => t!("online-opponent-resigned"),
        Some((None, Some(winner))) if winner == here => t!("online-their-fleet-sunk"),
        Some((None, Some(_))) => t!("online-your-fleet-sunk"),
        // A resignation is not in the log until the friend's phone has taken it.
        _ => t!("online-you-resigned"),
    };
    view! {
        <MatchScreen title=t!("online-unchecked") class="scrolling">
            <p class="card" role="alert">
                {text::sentences([ending, t!("online-unchecked-note")])}
            </p>
            <PutAway room />
        </MatchScreen>
    }
}
