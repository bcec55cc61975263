//! A match that can't go on in this browser, and why.

use engine::{Cell, Game, Layout};
use leptos::prelude::*;
use online::{Foul, Room};

use super::actions::leave;
use crate::{
    components::{Button, Card, Look, Picture, Sketch},
    phases::MatchScreen,
    platform::navigation::use_navigation,
    session::LiveRoom,
    text::text,
};

#[derive(Clone, PartialEq)]
pub enum Stop {
    Arriving,
    Moved,
    Outdated,
    /// The host has seated another guest.
    Taken,
    FriendLeft {
        is_unchecked: bool,
    },
    Foul(Foul),
}

#[component]
pub fn Stopped(room: LiveRoom, game: Game, stop: Stop) -> impl IntoView {
    let (text, navigation) = (text().online_page(), use_navigation());
    let (title, cause) = match &stop {
        Stop::Arriving => (text.moving, text.arriving.to_owned()),
        Stop::Moved => (text.moved, text.moved_note.to_owned()),
        Stop::Outdated if room.with(Room::has_been_linked) == Some(true) => {
            (text.outdated, text.outdated_note.to_owned())
        }
        Stop::Outdated => (text.outdated, text.lost_note.to_owned()),
        Stop::Taken => (text.seat_taken, text.invite_taken.to_owned()),
        Stop::FriendLeft { is_unchecked } => {
            let notes = [text.left_note, text.left_unchecked];
            (
                text.friend_left,
                notes[usize::from(*is_unchecked)].to_owned(),
            )
        }
        Stop::Foul(foul) => (
            text.foul,
            [&told(foul, &game), text.counts_for_nobody].join(" "),
        ),
    };
    let more = match &stop {
        Stop::Moved => {
            let on_press = move || _ = room.change(Room::arrive);
            Some(view! { <Button label=text.continue_here on_press /> }.into_any())
        }
        Stop::Foul(Foul::FalseAnswer(cell, Some(fleet))) => evidence(&game, *cell, fleet),
        _ => None,
    };
    let label = match stop {
        Stop::Arriving | Stop::Moved | Stop::Outdated => text.remove_here,
        _ => text.put_away,
    };
    view! {
        <MatchScreen title=title.to_owned() class="scrolling">
            <p class="card" role="alert">
                {cause}
            </p>
            {more}
            <Button label on_press=move || leave(room, navigation) />
        </MatchScreen>
    }
}

fn told(foul: &Foul, game: &Game) -> String {
    let (words, text) = (text(), text().online_page());
    match *foul {
        Foul::FalseAnswer(cell, _) => {
            let mut shots = game
                .log()
                .into_iter()
                .flat_map(|log| log.shots_by(game.seats().here()));
            // An impossible answer never enters the log.
            match shots.find(|shot| shot.cell == cell) {
                Some(shot) => (text.false_answer)(&words.shot(shot)),
                None => (text.impossible_answer)(&words.cell(cell)),
            }
        }
        Foul::MovedShips => text.moved_ships.to_owned(),
        Foul::IllegalFleet => text.illegal_fleet.to_owned(),
        Foul::FalseCoin => text.false_coin.to_owned(),
        Foul::IllegalMove => text.illegal_move.to_owned(),
    }
}

/// The opponent's real fleet, with the cell of the false answer lit.
fn evidence(game: &Game, cell: Cell, fleet: &Layout) -> Option<AnyView> {
    let (words, label) = (text(), text().online_page().shown_fleet);
    let chart = game.log()?.chart(game.seats().here()).clone();
    let picture = Picture {
        best: cell.into(),
        ..Picture::of_chart(chart).with_fleet(fleet, Look::Afloat)
    };
    Some(
        view! {
            <Card title=label>
                <Sketch label words picture />
            </Card>
        }
        .into_any(),
    )
}
