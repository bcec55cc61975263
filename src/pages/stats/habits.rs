//! What the player's recent games with one fleet have in common.

use engine::{Cell, Cells, Chart, Fleet, Game, Spacing};
use leptos::prelude::*;

use super::trend::trend;
use crate::{
    components::{Picture, Sketch},
    text::t,
};

const TREND_GAMES: usize = 20;
/// Later shots follow the enemy's ships rather than the player's habits. On a small board the
/// opening is a quarter of the cells.
const OPENING_SHOTS: usize = 15;

/// The games come latest first.
#[component]
pub fn Habits(fleet: Fleet, games: Vec<Game>) -> impl IntoView {
    // An online guest is the second side.
    let records = || (games.iter()).filter_map(|game| Some((game.record()?, game.seats().here())));
    // The same wins as the records above it have.
    let wins = records()
        .filter(|(record, _)| record.may_be_a_record())
        .take(TREND_GAMES);
    let shots = wins
        .map(|(record, here)| record.tally(here).shots)
        .collect();
    let hiding = records()
        .filter_map(|(record, here)| Some(record.layout(here)?.cells()))
        .collect();
    let opening = OPENING_SHOTS.min(usize::from(fleet.size().pow(2)) / 4);
    let openings = records()
        .map(|(record, here)| {
            let shots = record.shots_by(here).take(opening);
            shots.map(|shot| shot.cell).collect()
        })
        .collect();
    view! {
        {trend(t!("stats-shots-trend"), shots)
            .map(|chart| view! { <div class="card">{chart}</div> })}
        {(!games.is_empty())
            .then(|| {
                view! {
                    <div class="card maps">
                        {map(t!("stats-where-you-hide"), fleet, hiding)}
                        {map(t!("stats-where-you-fire"), fleet, openings)}
                    </div>
                }
            })}
    }
}

fn map(title: String, fleet: Fleet, games: Vec<Cells>) -> AnyView {
    let mut heat = vec![0; Cell::COUNT];
    for cell in games.into_iter().flat_map(Cells::iter) {
        heat[cell.index()] += 1;
    }
    let picture = Picture {
        heat,
        ..Picture::of_chart(Chart::new(fleet, Spacing::Apart))
    };
    view! {
        <div>
            <h2>{title.clone()}</h2>
            <Sketch label=title picture />
        </div>
    }
    .into_any()
}
