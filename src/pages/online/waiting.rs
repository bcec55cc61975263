//! The two waits that have a screen: for the friend's fleet to be placed, and to be shown.

use engine::{Game, Layout};
use leptos::prelude::*;
use online::Room;

use super::{
    actions::PutAway,
    invite::{InviteButton, InviteCode},
};
use crate::{
    components::{Card, Picture, Sketch, remounted},
    phases::MatchScreen,
    session::LiveRoom,
    text::{self, t},
};

#[component]
pub fn Ready(room: LiveRoom, layout: Layout) -> impl IntoView {
    let awaits_guest = Memo::new(move |_| room.with(Room::awaits_guest) == Some(true));
    let contents = remounted(move || {
        if awaits_guest.get() {
            return view! {
                <div class="card">
                    <InviteCode room />
                </div>
                <div class="actions">
                    <InviteButton room />
                </div>
            }
            .into_any();
        }
        let picture = Picture::of_layout(&layout);
        view! {
            <p class="centred">{t!("online-awaiting-fleet")}</p>
            <Card title=text::rules(layout.fleet(), layout.spacing())>
                <Sketch label=t!("own-board") picture />
            </Card>
        }
        .into_any()
    });
    view! {
        <MatchScreen title=t!("online-fleet-ready") class="summary online scrolling">
            {contents}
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
