mod backup;
mod games;
mod habits;
mod import_errors;
mod save_file;
mod upkeep;

use engine::{Fleet, Game, Level, Opponent, Rules, Spacing};
use leptos::prelude::*;

use self::{backup::Backup, games::Games, habits::Habits, upkeep::Upkeep};
use crate::{
    components::{Card, Choice, Screen, Table, remounted},
    platform::navigation::use_navigation,
    routes::{Page, query, query_number},
    store::use_store,
    text::text,
};

/// How far back the trends and the maps look. It keeps the page as quick with a full archive.
const GAMES_STUDIED: usize = 100;

#[component]
pub fn Stats() -> impl IntoView {
    let (store, text) = (use_store(), text());
    let archive = store.archive;
    let ids = Memo::new(move |_| archive.ids());
    let fleet = query("fleet").and_then(|name| Fleet::from_name(&name));
    let fleet = fleet.unwrap_or(store.settings.read_untracked().rules.fleet);
    let selected = RwSignal::new(fleet.index().unwrap_or_default());
    let page = RwSignal::new(query_number("page").map_or(0, |page: usize| page.saturating_sub(1)));
    use_navigation().keep_in_address(Memo::new(move |_| {
        Page::Stats.asking(&[
            ("fleet", Fleet::ALL[selected.get()].name()),
            ("page", &page.get().saturating_add(1).to_string()),
        ])
    }));

    let totals = remounted(move || {
        let ledger = archive.ledger();
        let row = |&level: &Level| {
            let [wins, losses] = ledger.wins(&Opponent::Computer(level));
            vec![
                text.levels[level as usize].to_owned(),
                wins.to_string(),
                losses.to_string(),
            ]
        };
        let rows = [
            [text.level, text.statistics().wins, text.statistics().losses]
                .map(String::from)
                .to_vec(),
        ]
        .into_iter()
        .chain(Level::ALL.iter().map(row))
        .collect();
        let [first, second] = ledger.wins(&Opponent::Friend);
        view! {
            <Table rows />
            <p class="detail">{(text.statistics().games_for_two)(first.saturating_add(second))}</p>
        }
    });
    let by_fleet = remounted(move || {
        let (fleet, ledger) = (Fleet::ALL[selected.get()], archive.ledger());
        let row = |&level: &Level| {
            let record = |spacing| {
                ledger
                    .record(
                        level,
                        Rules {
                            fleet,
                            spacing,
                            ..Rules::default()
                        },
                    )
                    .map_or("—".to_owned(), |score| score.shots.to_string())
            };
            vec![
                text.levels[level as usize].to_owned(),
                record(Spacing::Apart),
                record(Spacing::Touching),
            ]
        };
        let rows = [[
            text.level,
            text.statistics().apart_column,
            text.statistics().touching_column,
        ]
        .map(String::from)
        .to_vec()]
        .into_iter()
        .chain(Level::ALL.iter().map(row))
        .collect();
        let is_studied = |game: &Game| game.rules().fleet == fleet && !game.seats().is_shared();
        let games = ids
            .read()
            .iter()
            .take(GAMES_STUDIED)
            .filter_map(|&id| archive.game(id))
            .filter(is_studied)
            .collect();
        view! {
            <Card title=text.statistics().records>
                <Table rows />
            </Card>
            <Habits fleet games />
        }
    });
    view! {
        <Screen title=text.stats.to_owned() class="stats scrolling">
            <Card title=text.statistics().totals>{totals}</Card>
            <Choice
                label=text.fleet
                options=&text.fleets
                selected
                on_change=move |index| selected.set(index)
            />
            {by_fleet}
            <Games ids page />
            <Backup />
            <Upkeep ids />
        </Screen>
    }
}
