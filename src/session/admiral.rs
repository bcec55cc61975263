use ai::{Player, Turn};
use engine::{Chart, Layout};
use leptos::prelude::*;
use worker::Choose;

use super::requests::ask;
use crate::platform::task::spawn;

/// Has Адмирал sink a fleet, and sets the shots that it needed. It sees only its chart, as ever.
pub fn admiral_shots(layout: Layout, result: RwSignal<Option<u8>>) {
    spawn(async move {
        let mut chart = Chart::new(layout.fleet(), layout.spacing());
        let mut shots = 0;
        while !chart.is_finished() {
            let turn = Turn {
                player: Player::Admiral,
                plan: 0,
                shots: 1,
                position: chart.position(),
            };
            let Some(&[cell]) = ask(Choose(turn)).await.as_deref() else {
                return;
            };
            chart.note(cell, layout.answer(&chart, cell));
            shots += 1;
        }
        result.set(Some(shots));
    });
}
