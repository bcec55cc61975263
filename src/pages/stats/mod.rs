mod backup;
mod filter;
mod games;
mod habits;
mod import_errors;
mod progress;
mod save_file;
mod trend;
mod upkeep;

use engine::{Firing, Ledger, Level, Opponent, Rules, Spacing};
use leptos::prelude::*;

use self::{
    backup::Backup,
    filter::{Filter, FilterControls},
    games::Games,
    habits::Habits,
    progress::Progress,
    upkeep::Upkeep,
};
use crate::{
    components::{Card, Screen, Table, remounted},
    platform::navigation::use_navigation,
    routes::{Page, query_number},
    store::use_store,
    text::{self, t},
};

/// How far back the shots to win and the maps look. It keeps the page as quick with a full archive.
const GAMES_STUDIED: usize = 100;

#[component]
pub fn Stats() -> impl IntoView {
    let store = use_store();
    let archive = store.archive;
    let ids = Memo::new(move |_| archive.ids());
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
            vec![text::level(level), wins.to_string(), losses.to_string()]
        };
        let rows = [vec![
            t!("level-choice"),
            t!("stats-wins"),
            t!("stats-losses"),
        ]]
        .into_iter()
        .chain(Level::ALL.iter().map(row))
        .collect();
        let [first, second] = ledger.wins(&Opponent::Friend);
        view! {
            <Table rows />
            <p class="detail">{t!("stats-games-for-two", count = first.saturating_add(second))}</p>
        }
    });
    let progress = remounted(move || {
        drop(ids.read());
        view! { <Progress /> }
    });
    let by_fleet = remounted(move || {
        let (mut games, mut played) = (Vec::new(), Vec::new());
        for &id in ids.read().iter().take(GAMES_STUDIED) {
            if let Some(game) = archive.game(id).filter(|game| !game.seats().is_shared()) {
                played.push(game.rules());
                games.push(game);
            }
        }
        let ledger = archive.ledger();
        played.extend(ledger.record_rules());
        let filtered = remounted(move || {
            let mut games = games.clone();
            games.retain(|game| filter.admits(game.rules()));
            view! {
                {records(&ledger, filter)}
                <Habits fleet=filter.fleet.get() games />
            }
        });
        view! {
            <FilterControls filter played />
            {filtered}
        }
    });
    view! {
        <Screen title=t!("statistics") class="stats scrolling">
            <Card title=t!("stats-totals")>{totals}</Card>
            {remounted(move || against_friends(&archive.ledger()))}
            {progress}
            {by_fleet}
            <Games ids page />
            <Backup />
            <Upkeep ids />
        </Screen>
    }
}

/// The score against each friend who has been played online.
fn against_friends(ledger: &Ledger) -> Option<AnyView> {
    let mut rows = vec![vec![
        t!("stats-opponent"),
        t!("stats-wins"),
        t!("stats-losses"),
    ]];
    for name in ledger.remote_friends() {
        let [wins, losses] = ledger.wins(&Opponent::Remote(name.to_owned()));
        let name = if name.is_empty() {
            t!("friend")
        } else {
            name.to_owned()
        };
        rows.push(vec![name, wins.to_string(), losses.to_string()]);
    }
    let has_any = rows.len() > 1;
    has_any.then(|| {
        view! {
            <Card title=t!("stats-online-totals")>
                <Table rows />
            </Card>
        }
        .into_any()
    })
}

fn records(ledger: &Ledger, filter: Filter) -> AnyView {
    let fleet = filter.fleet.get();
    let (firing, title) = if filter.salvo.get() {
        (Firing::Salvo, t!("stats-salvo-records"))
    } else {
        (Firing::default(), t!("stats-records"))
    };
    let headings = [
        t!("level-choice"),
        t!("stats-apart-column"),
        t!("stats-touching-column"),
    ];
    let mut rows = vec![Vec::from(headings)];
    for &level in Level::ALL {
        let mut row = vec![text::level(level)];
        for &spacing in Spacing::ALL {
            let rules = Rules {
                fleet,
                spacing,
                firing,
            };
            let record = ledger.record(level, rules);
            row.push(record.map_or("—".to_owned(), |score| score.shots.to_string()));
        }
        rows.push(row);
    }
    view! {
        <Card title>
            <Table rows />
        </Card>
    }
    .into_any()
}
