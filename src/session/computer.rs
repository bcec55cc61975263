//! The computer's seat.

use ai::Turn;
use engine::{Action, ComputerTurn, Game};
use leptos::prelude::*;
use worker::Choose;

use super::{landing::HURRIED_MS, requests::ask};
use crate::{
    platform::{
        clock::sleep,
        task::{effect, spawn},
        visibility::use_is_visible,
        web_worker,
    },
    store::{Slot, use_store},
};

/// Takes the computer's turns in this slot: only while somebody is watching, and once the salvo
/// before has landed.
pub(super) fn play(
    slot: Slot,
    is_hurried: RwSignal<bool>,
    is_landing: impl Fn() -> bool + 'static,
    act: impl Fn(Action) + Copy + 'static,
) {
    let (settings, is_visible) = (use_store().settings, use_is_visible());
    // Any change of the game runs this again, and cancels the shot that was being worked out.
    effect(move || {
        if slot.with(is_in_battle) == Some(true) {
            web_worker::warm_up();
        }
        let turn = slot.with(Game::computer_turn).flatten();
        let Some(ComputerTurn {
            side,
            computer,
            shots,
            position,
        }) = turn.filter(|_| is_visible.get() && !is_landing())
        else {
            return;
        };
        let pause = sleep(if is_hurried.get() {
            HURRIED_MS
        } else {
            settings.read_untracked().pace.pause_ms()
        });
        spawn(async move {
            let turn = Turn {
                player: computer.level.into(),
                plan: computer.plan,
                shots,
                position,
            };
            let cells = ask(Choose(turn)).await;
            let cells = cells.expect("a real fleet always leaves a shot");
            let cells = cells.into_iter().collect();
            pause.await;
            act(Action::Salvo { side, cells });
        });
    });
}

fn is_in_battle(game: &Game) -> bool {
    let seats = game.seats();
    seats.computer(seats.here().other()).is_some() && game.log().is_some() && !game.is_finished()
}
