use engine::{Action, Game, Level, Side};
use leptos::prelude::*;

use crate::{
    platform::{clock::sleep, task::spawn, worker},
    state::{State, Table, state},
};

const HURRIED_MS: u32 = 40;

/// Plays the computer's turns for as long as the screen is up, and only while it is watched.
pub fn play(table: Table, level: Level, is_hurried: RwSignal<bool>) {
    let State {
        settings,
        is_watched,
        ..
    } = state();
    worker::warm_up();
    // Any change of the game runs this again, and cancels the shot that was being worked out.
    Effect::new(move || {
        let Some(position) = table
            .with(Game::computer_position)
            .flatten()
            .filter(|_| is_watched.get())
        else {
            return;
        };
        let pause = sleep(if is_hurried.get() {
            HURRIED_MS
        } else {
            settings.read_untracked().pace.pause_ms()
        });
        spawn(async move {
            let decision = worker::choose(level.into(), &position)
                .await
                .expect("a real fleet always leaves a shot");
            pause.await;
            _ = table.act(Action::Fire {
                side: Side::P2,
                cell: decision.cell,
            });
        });
    });
}
