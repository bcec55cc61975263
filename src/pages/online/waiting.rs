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
    text::text,
};

#[component]
pub fn Ready(room: LiveRoom, layout: Layout) -> impl IntoView {
    let (words, text) = (text(), text().online_page());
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
            <p class="centred">{text.awaiting_fleet}</p>
            <Card title=words.rules(layout.fleet(), layout.spacing())>
                <Sketch label=words.own_board words picture />
            </Card>
        }
        .into_any()
    });
    view! {
        <MatchScreen title=text.fleet_ready.to_owned() class="summary online scrolling">
            {contents}
        </MatchScreen>
    }
}

#[component]
pub fn Unchecked(room: LiveRoom, game: Game) -> impl IntoView {
    let (text, here) = (text().online_page(), game.seats().here());
    let ending = match game.log().map(|log| (log.resigned(), log.winner())) {
        Some((Some(side), _)) => usize::from(side != here),
        Some((None, Some(winner))) => 2 + usize::from(winner == here),
        // A resignation is not in the log until the friend's phone has taken it.
        _ => 0,
    };
    view! {
        <MatchScreen title=text.unchecked.to_owned() class="scrolling">
            <p class="card" role="alert">
                {[text.endings[ending], text.unchecked_note].join(" ")}
            </p>
            <PutAway room />
        </MatchScreen>
    }
}
