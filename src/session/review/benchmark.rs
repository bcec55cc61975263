use ai::Question;
use engine::{Chart, Layout, Level};
use leptos::prelude::*;
use worker::Choose;

use crate::platform::task::spawn;
use crate::session::requests::ask;

/// The shots that a level needs to sink a fleet, once it has. It sees only its chart, as ever.
pub fn shots_of(level: Level, layout: Layout) -> Signal<Option<u8>> {
    let (result, set_result) = signal(None);
    spawn(async move {
        let mut chart = Chart::new(layout.fleet(), layout.spacing());
        let mut shots = 0;
        while !chart.is_finished() {
            let turn = Question {
                player: level.into(),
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
        set_result.set(Some(shots));
    });
    result.into()
}
