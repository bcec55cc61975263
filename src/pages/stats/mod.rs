//! Totals, records, habits and the stored games.

mod backup;
mod filter;
mod games;
mod habits;
mod import_errors;
mod progress;
mod save_file;
mod trend;
mod upkeep;

use engine::{Firing, Game, Ledger, Level, Opponent, Rules, Spacing};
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
    components::{Button, Card, Icon, Keyed, Screen, Table},
    platform::navigation::use_navigation,
    routes::{self, StatsQuery, use_asked},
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
    let query = use_asked::<StatsQuery>().get_untracked();
    let filter = Filter::asked_or(&query, store.settings.read_untracked().next.rules());
    let page = RwSignal::new(query.page.map_or(0, |page| page.saturating_sub(1)));
    use_navigation().keep_in_address(Memo::new(move |_| {
        let page = page.get().saturating_add(1);
        routes::stats(filter.fleet.get(), filter.salvo.get(), page)
    }));

    let report = RwSignal::new(String::new());
    let by_fleet = move |(ids, ledger): (Vec<u64>, Ledger)| {
        let games = (ids.iter().take(GAMES_STUDIED)).filter_map(|&id| archive.game(id));
        let games: Vec<_> = games.filter(|game| !game.seats().is_shared()).collect();
        let played = games
            .iter()
            .map(Game::rules)
            .chain(ledger.record_rules())
            .collect();
        let filtered = move || {
            let mut games = games.clone();
            games.retain(|game| filter.admits(game.rules()));
            view! {
                {records(&ledger, filter)}
                <Habits fleet=filter.fleet.get() games />
            }
        };
        view! {
            <FilterControls filter played />
            {filtered}
        }
    };
    view! {
        <Screen title=t!("statistics") class="stats scrolling">
            <Card title=t!("stats-totals")>{move || totals(&archive.ledger())}</Card>
            {move || against_friends(&archive.ledger())}
            <Keyed by=move || ids.get() children=|_| Progress() />
            <Keyed by=move || (ids.get(), archive.ledger()) children=by_fleet />
            <Games ids page />
            <Backup report />
            <Upkeep ids report />
            <Report message=report />
        </Screen>
    }
}

/// What came of an import or a deletion. It stays in sight, however the page above it has grown.
#[component]
fn Report(message: RwSignal<String>) -> impl IntoView {
    view! {
        <div class="stats-report" class:empty=move || message.read().is_empty()>
            <p role="status" prop:textContent=move || message.get()></p>
            <Show when=move || !message.read().is_empty()>
                <Button
                    label=t!("close")
                    class="round"
                    icon=Icon::CLOSE
                    on_press=move || message.set(String::new())
                />
            </Show>
        </div>
    }
}

/// The score against each level, and how many games two have played on this phone.
fn totals(ledger: &Ledger) -> AnyView {
    let mut rows = vec![vec![
        t!("level-choice"),
        t!("stats-wins"),
        t!("stats-losses"),
    ]];
    for &level in Level::ALL {
        let [wins, losses] = ledger.wins(&Opponent::Computer(level));
        rows.push(vec![
            text::level(level),
            wins.to_string(),
            losses.to_string(),
        ]);
    }
    let [first, second] = ledger.wins(&Opponent::Friend);
    view! {
        <Table rows />
        <p class="detail">{t!("stats-games-for-two", count = first.saturating_add(second))}</p>
    }
    .into_any()
}

/// The score against each friend who has been played online.
fn against_friends(ledger: &Ledger) -> Option<AnyView> {
    let mut rows = vec![vec![
        t!("stats-opponent"),
        t!("stats-wins"),
        t!("stats-losses"),
    ]];
    for (name, [wins, losses]) in text::online_scores(ledger) {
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
