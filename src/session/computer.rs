//! The computer's seat.

use engine::{Action, ComputerTurn, Game};
use leptos::prelude::*;
use worker::Choose;

use super::requests::ask;
use crate::{
    platform::{
        clock::sleep,
        task::{effect, spawn},
        visibility::use_is_visible,
        web_worker,
    },
    store::{Slot, use_store},
};

const HURRIED_MS: u32 = 40;

/// Takes the computer's turns in this slot, and only while somebody is watching.
pub(super) fn play(slot: Slot, is_hurried: RwSignal<bool>, act: impl Fn(Action) + Copy + 'static) {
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
            position,
        }) = turn.filter(|_| is_visible.get())
        else {
            return;
        };
        let pause = sleep(if is_hurried.get() {
            HURRIED_MS
        } else {
            settings.read_untracked().pace.pause_ms()
        });
        spawn(async move {
            let cells = ask(Choose(ai::Turn {
                player: computer.level.into(),
                plan: computer.plan,
                shots: 1,
                position,
            }));
            let cell = cells.await.expect("a real fleet always leaves a shot")[0];
            pause.await;
            act(Action::Fire { side, cell });
        });
    });
}

fn is_in_battle(game: &Game) -> bool {
    let seats = game.seats();
    seats.computer(seats.here().other()).is_some() && game.log().is_some() && !game.is_finished()
}
