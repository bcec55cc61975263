use ai::Player;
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
            let Some(decision) = ask(Choose(Player::Admiral, chart.position())).await else {
                return;
            };
            chart.note(decision.cell, layout.answer(&chart, decision.cell));
            shots += 1;
        }
        result.set(Some(shots));
    });
}
