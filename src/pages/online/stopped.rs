//! A match that can't go on in this browser, and why.

use engine::{Cell, Forfeit, Game, Layout, Log};
use leptos::prelude::*;
use online::{Foul, Room};

use super::{actions::leave, rematch::Rematch};
use crate::{
    components::{Button, Card, Keyed, LinkButton, Look, Picture, Shape, Sketch},
    phases::MatchScreen,
    platform::navigation::use_navigation,
    routes,
    session::online::{LiveRoom, Stop, use_online},
    text::{self, t},
};

#[component]
pub fn Stopped(room: LiveRoom) -> impl IntoView {
    let screen = move |stop: Option<Stop>| {
        let (stop, game) = stop.zip(room.with(|room| room.game().clone()))?;
        Some(match stop {
            Stop::CalledOff if room.with(Room::is_with_stranger)? => {
                view! { <FallenThrough room /> }.into_any()
            }
            stop => view! { <Explanation room game stop /> }.into_any(),
        })
    };
    view! { <Keyed by=move || room.stop() is_surprise=true children=screen /> }
}

/// One whom a stranger has let down goes straight back to the search.
#[component]
fn FallenThrough(room: LiveRoom) -> impl IntoView {
    let (finder, navigation) = (use_online().finder, use_navigation());
    let look_again = move || navigation.redirect(routes::find_opponent());
    Effect::new(move || {
        if room.with(|room| finder.is_let_down_in(room)) == Some(true) {
            look_again();
        }
    });
    view! {
        <MatchScreen title=t!("online-called-off") class="guarded scrolling">
            <p class="card" role="alert">
                {t!("find-called-off-note")}
            </p>
            <Button label=t!("find-opponent") class="primary" on_press=look_again />
        </MatchScreen>
    }
}

#[component]
fn Explanation(room: LiveRoom, game: Game, stop: Stop) -> impl IntoView {
    let navigation = use_navigation();
    let (title, cause) = match &stop {
        Stop::Arriving => (t!("online-moving"), t!("online-arriving")),
        Stop::Moved => (t!("online-moved"), t!("online-moved-note")),
        Stop::Outdated if room.with(Room::has_been_linked) == Some(true) => {
            (t!("online-outdated"), t!("online-outdated-note"))
        }
        Stop::Outdated => (t!("online-outdated"), t!("online-lost-note")),
        Stop::Taken => (t!("online-seat-taken"), t!("online-invite-taken")),
        Stop::FriendLeft => (t!("online-friend-left"), t!("online-left-note")),
        Stop::CalledOff => (t!("online-called-off"), t!("online-called-off-note")),
        Stop::Foul(foul) => {
            let outcome = match room.with(Room::result).flatten() {
                Some(_) if is_forfeited(&game) => t!("online-won-by-foul"),
                Some(_) => t!("online-win-stands"),
                None => t!("online-counts-for-nobody"),
            };
            (
                t!("online-foul"),
                text::sentences([told(foul, &game), outcome]),
            )
        }
    };
    let more = match &stop {
        Stop::Moved => {
            let on_press = move || _ = room.change(Room::arrive);
            Some(view! { <Button label=t!("online-continue-here") on_press /> }.into_any())
        }
        Stop::CalledOff => Some(view! { <Rematch room /> }.into_any()),
        Stop::Foul(Foul::FalseAnswer(cell, Some(fleet))) => evidence(&game, *cell, fleet),
        _ => None,
    };
    let summary = (is_forfeited(&game) && matches!(stop, Stop::Foul(_))).then(|| {
        view! { <LinkButton label=t!("review-to-summary") class="primary" to=routes::summary(game.id()) /> }
    });
    let label = match stop {
        Stop::Arriving | Stop::Moved | Stop::Outdated => t!("online-remove-here"),
        Stop::CalledOff => t!("online-end-series"),
        _ => t!("online-put-away"),
    };
    view! {
        <MatchScreen title class="guarded scrolling">
            <p class="card" role="alert">
                {cause}
            </p>
            {more}
            {summary}
            <Button label on_press=move || leave(room, navigation) />
        </MatchScreen>
    }
}

fn is_forfeited(game: &Game) -> bool {
    matches!(game.log().and_then(Log::forfeit), Some((_, Forfeit::Foul)))
}

fn told(foul: &Foul, game: &Game) -> String {
    match *foul {
        Foul::FalseAnswer(cell, _) => {
            let mut shots = game
                .log()
                .into_iter()
                .flat_map(|log| log.shots_by(game.seats().here()));
            // An impossible answer never enters the log.
            match shots.find(|shot| shot.cell == cell) {
                Some(shot) => t!("online-false-answer", shot = text::shot(shot)),
                None => t!("online-impossible-answer", cell = text::cell(cell)),
            }
        }
        Foul::MovedShips => t!("online-moved-ships"),
        Foul::IllegalFleet => t!("online-illegal-fleet"),
        Foul::FalseCoin => t!("online-false-coin"),
        Foul::IllegalMove => t!("online-illegal-move"),
        Foul::StrayKey => t!("online-stray-key"),
        Foul::SplitSalvo => t!("online-split-salvo"),
        Foul::FalseChart => t!("online-false-chart"),
        Foul::HiddenFleet => t!("online-hidden-fleet"),
    }
}

/// The opponent's real fleet, with the cell of the false answer lit.
fn evidence(game: &Game, cell: Cell, fleet: &Layout) -> Option<AnyView> {
    let label = t!("online-shown-fleet");
    let chart = game.log()?.chart(game.seats().here()).clone();
    let picture = Picture::of_chart(chart)
        .with_fleet(fleet, Look::Afloat)
        .with(Shape::Best, [cell]);
    Some(
        view! {
            <Card title=label.clone()>
                <Sketch label picture />
            </Card>
        }
        .into_any(),
    )
}
