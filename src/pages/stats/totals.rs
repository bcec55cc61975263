//! The score in each way to play that this player has tried, the most played first.

use std::cmp::Reverse;

use engine::{Ledger, Level, Opponent, Squadron};
use leptos::prelude::*;

use super::trend::trend;
use crate::{
    components::{Card, Table},
    text::{self, t},
};

const DAYS_SHOWN: usize = 30;

/// A card, and how many games it stands for.
type Section = (u32, AnyView);

pub fn totals(ledger: &Ledger) -> Vec<AnyView> {
    let levels = Level::ALL
        .iter()
        .map(|&level| (text::level(level), ledger.wins(&Opponent::Computer(level))));
    let sections = [
        scores(t!("stats-totals"), t!("level-choice"), levels.collect()),
        scores(
            t!("stats-online-totals"),
            t!("stats-opponent"),
            text::online_scores(ledger),
        ),
        daily(ledger),
        voyage(ledger),
        for_two(ledger),
    ];
    let mut sections: Vec<_> = sections
        .into_iter()
        .filter(|(games, _)| *games > 0)
        .collect();
    sections.sort_by_key(|&(games, _)| Reverse(games));
    sections.into_iter().map(|(_, card)| card).collect()
}

fn scores(title: String, heading: String, mut scores: Vec<(String, [u32; 2])>) -> Section {
    scores.retain(|(_, score)| *score != [0; 2]);
    let games = scores
        .iter()
        .flat_map(|(_, score)| *score)
        .fold(0, u32::saturating_add);
    let mut rows = vec![vec![heading, t!("stats-wins"), t!("stats-losses")]];
    for (name, [wins, losses]) in scores {
        rows.push(vec![name, wins.to_string(), losses.to_string()]);
    }
    (
        games,
        view! {
            <Card title>
                <Table rows />
            </Card>
        }
        .into_any(),
    )
}

fn daily(ledger: &Ledger) -> Section {
    let results = ledger.daily_results();
    let (days, best) = (results.len(), results.iter().copied().min().unwrap_or(0));
    let latest = results.into_iter().rev().take(DAYS_SHOWN).collect();
    let card = view! {
        <Card title=t!("daily-battle")>
            <p>{t!("stats-daily", days = days, count = best)}</p>
            {trend(t!("stats-daily-trend"), latest)}
        </Card>
    };
    (days as u32, card.into_any())
}

fn voyage(ledger: &Ledger) -> Section {
    let tried = Squadron::all().filter(|&it| ledger.stars(it).contains(&true));
    let line = text::voyage_progress(ledger);
    let card = view! {
        <Card title=t!("voyage")>
            <p>{line}</p>
        </Card>
    };
    (tried.count() as u32, card.into_any())
}

fn for_two(ledger: &Ledger) -> Section {
    let [first, second] = ledger.wins(&Opponent::Friend);
    let count = first.saturating_add(second);
    (
        count,
        view! { <p class="card">{t!("stats-games-for-two", count = count)}</p> }.into_any(),
    )
}
