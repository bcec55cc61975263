//! What the player's recent games with one fleet have in common.

use ai::hiding::Flaw;
use engine::{Cell, Cells, Chart, Fleet, Game, Layout, Spacing};
use leptos::prelude::*;

use super::trend::trend;
use crate::{
    components::{Picture, Sketch},
    text::{self, t},
};

/// A habit shows in so many layouts, and in a third of them.
const FEWEST_CASES: usize = 3;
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
    let layouts: Vec<_> =
        (records().filter_map(|(record, here)| record.layout(here).cloned())).collect();
    let hiding = layouts.iter().map(Layout::cells).collect();
    let advice = advice(&layouts).map(|advice| view! { <p class="tip">{advice}</p> });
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
                        {map(t!("stats-where-you-fire"), fleet, openings)} {advice}
                    </div>
                }
            })}
    }
}

/// The commonest departure from the advice on hiding, and the advice.
fn advice(layouts: &[Layout]) -> Option<String> {
    layouts.iter().find(|layout| Flaw::applies_to(layout))?;
    let count = |flaw| {
        layouts
            .iter()
            .filter(|it| Flaw::of(it) == Some(flaw))
            .count()
    };
    let commonest = Flaw::ALL.into_iter().max_by_key(|&flaw| count(flaw))?;
    let habit = (count(commonest) >= FEWEST_CASES.max(layouts.len() / 3)).then(|| {
        t!(
            "stats-hiding-habit",
            count = count(commonest),
            all = layouts.len(),
            flaw = text::flaw(commonest)
        )
    });
    Some(text::sentences(
        habit.into_iter().chain([t!("hiding-advice")]),
    ))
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
