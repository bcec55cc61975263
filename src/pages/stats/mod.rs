mod backup;
mod filter;
mod games;
mod habits;
mod import_errors;
mod save_file;
mod upkeep;

use engine::{Firing, Game, Level, Opponent, Rules, Spacing};
use leptos::prelude::*;

use self::{
    backup::Backup,
    filter::{Filter, FilterControls},
    games::Games,
    habits::Habits,
    upkeep::Upkeep,
};
use crate::{
    components::{Card, Screen, Table, remounted},
    platform::navigation::use_navigation,
    routes::{Page, query_number},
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
    let studied = Memo::new(move |_| {
        let latest = ids.get().into_iter().take(GAMES_STUDIED);
        let games = latest.filter_map(|id| archive.game(id));
        games
            .filter(|game| !game.seats().is_shared())
            .collect::<Vec<_>>()
    });
    let played = Signal::derive(move || {
        let recent: Vec<_> = studied.read().iter().map(Game::rules).collect();
        [recent, archive.ledger().record_rules()].concat()
    });
    let filter = Filter::asked_or(store.settings.read_untracked().rules());
    let page = RwSignal::new(query_number("page").map_or(0, |page: usize| page.saturating_sub(1)));
    use_navigation().keep_in_address(Memo::new(move |_| {
        Page::Stats.asking(&[
            ("fleet", &filter.fleet.get().to_string()),
            ("salvo", if filter.salvo.get() { "1" } else { "" }),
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
        let (fleet, ledger) = (filter.fleet.get(), archive.ledger());
        let (firing, title) = if filter.salvo.get() {
            (Firing::Salvo, text.statistics().salvo_records)
        } else {
            (Firing::default(), text.statistics().records)
        };
        let row = |&level: &Level| {
            let record = |spacing| {
                ledger
                    .record(
                        level,
                        Rules {
                            fleet,
                            spacing,
                            firing,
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
        let mut games = studied.get();
        games.retain(|game| filter.admits(game.rules()));
        view! {
            <Card title>
                <Table rows />
            </Card>
            <Habits fleet games />
        }
    });
    view! {
        <Screen title=text.stats.to_owned() class="stats scrolling">
            <Card title=text.statistics().totals>{totals}</Card>
            <FilterControls filter played />
            {by_fleet}
            <Games ids page />
            <Backup />
            <Upkeep ids />
        </Screen>
    }
}
