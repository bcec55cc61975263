//! What the player's recent games with one fleet have in common.

use engine::{Cell, Cells, Chart, Fleet, Game, Record, Side, Spacing};
use leptos::prelude::*;

use crate::{
    components::{Card, LineChart, Picture, Sketch, remounted},
    platform::task::spawn,
    session::Analysis,
    store::use_store,
    text::text,
};

const TREND_GAMES: usize = 20;
/// Later shots follow the enemy's ships rather than the player's habits. On a small board the
/// opening is a quarter of the cells.
const OPENING_SHOTS: usize = 15;

/// The games come latest first.
#[component]
pub fn Habits(fleet: Fleet, games: Vec<Game>) -> impl IntoView {
    let text = text();
    let records = || games.iter().filter_map(Game::record);
    let wins = records()
        .filter(|record| record.winner() == Side::P1)
        .take(TREND_GAMES);
    let shots = wins.map(|record| record.tally(Side::P1).shots).collect();
    let hiding = records()
        .filter_map(|record| Some(record.layout(Side::P1)?.cells()))
        .collect();
    let opening = OPENING_SHOTS.min(usize::from(fleet.size().pow(2)) / 4);
    let openings = records()
        .map(|record| {
            record
                .shots_by(Side::P1)
                .take(opening)
                .map(|shot| shot.cell)
                .collect()
        })
        .collect();
    let skills = skills(
        games
            .iter()
            .take(TREND_GAMES)
            .filter_map(|game| Some((game.id(), game.record()?)))
            .collect(),
    );
    let too_few = text.statistics().too_few_games;
    let while_scoring = if games.len() < 2 {
        too_few
    } else {
        text.review().analysing
    };
    view! {
        <Card title=text
            .statistics()
            .trends>
            {trend(text.statistics().shots_trend, shots, too_few)}
            {remounted(move || trend(text.statistics().skill_trend, skills.get(), while_scoring))}
        </Card>
        {(!games.is_empty())
            .then(|| {
                view! {
                    <div class="card maps">
                        {map(text.statistics().where_you_hide, fleet, hiding)}
                        {map(text.statistics().where_you_fire, fleet, openings)}
                    </div>
                }
            })}
    }
}

/// The skill in each game. One that has never been scored is scored now, in the worker.
fn skills(games: Vec<(u64, Record)>) -> RwSignal<Vec<u8>> {
    let (archive, skills) = (use_store().archive, RwSignal::new(Vec::new()));
    spawn(async move {
        for (id, record) in games {
            let skill = match archive.cached_skill(id) {
                Some(skill) => Some(skill),
                None => Analysis::skill_in(&record)
                    .await
                    .inspect(|&skill| archive.cache_skill(id, skill)),
            };
            skills.write().extend(skill);
        }
    });
    skills
}

fn trend(title: &'static str, mut values: Vec<u8>, without_chart: &'static str) -> AnyView {
    let text = text();
    values.reverse();
    let range = values.iter().fold((u8::MAX, 0), |(low, high), &value| {
        (low.min(value), high.max(value))
    });
    let chart = if values.len() < 2 {
        view! { <p class="detail">{without_chart}</p> }.into_any()
    } else {
        let label = format!(
            "{title}: {}",
            values
                .iter()
                .map(u8::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        );
        let range = (
            range.0.saturating_sub(1),
            range.1.max(range.0.saturating_add(1)),
        );
        view! {
            <LineChart
                label
                lines=vec![values]
                range
                ends=[text.statistics().earlier, text.statistics().latest].map(String::from)
            />
        }
        .into_any()
    };
    view! {
        <h3>{title}</h3>
        {chart}
    }
    .into_any()
}

fn map(title: &'static str, fleet: Fleet, games: Vec<Cells>) -> AnyView {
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
            <h2>{title}</h2>
            <Sketch label=title words=text() picture />
        </div>
    }
    .into_any()
}
