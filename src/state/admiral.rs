use ai::Player;
use engine::{Chart, Layout};
use leptos::prelude::*;

use crate::platform::{task::spawn, worker};

/// How many shots Адмирал needs for a fleet, once it has played. It sees only its chart, as ever.
pub fn admiral_shots(layout: Layout) -> RwSignal<Option<u8>> {
    let result = RwSignal::new(None);
    spawn(async move {
        let mut chart = Chart::new(layout.fleet(), layout.spacing());
        let mut shots = 0;
        while !chart.is_finished() {
            let Some(decision) = worker::choose(Player::Admiral, &chart.position()).await else {
                return;
            };
            chart.note(decision.cell, layout.answer(&chart, decision.cell));
            shots += 1;
        }
        result.set(Some(shots));
    });
    result
}
