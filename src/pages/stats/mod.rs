//! Totals, records, habits and the stored games.

mod filter;
mod games;
mod habits;
mod progress;
mod totals;
mod trend;

use engine::{Firing, Game, Ledger, Level, Rules, Spacing};
use leptos::prelude::*;

use self::{
    filter::{Filter, FilterControls},
    games::Games,
    habits::Habits,
    progress::Progress,
    totals::totals,
};
use crate::{
    components::{Card, Icon, Keyed, LinkButton, Redirect, Screen, Table},
    platform::navigation::use_navigation,
    routes::{self, Page, StatsQuery, UpkeepQuery, use_asked},
    store::{Store, use_store},
    text::{self, t},
};

/// How far back the shots to win and the maps look. It keeps the page as quick with a full archive.
const GAMES_STUDIED: usize = 100;
const GAMES_SEARCHED: usize = 400;

#[component]
pub fn Stats() -> impl IntoView {
    if use_asked::<UpkeepQuery>().get_untracked().room.is_some() {
        return view! { <Redirect to=routes::making_room() /> }.into_any();
    }
    let Store {
        archive, settings, ..
    } = use_store();
    let ids = Memo::new(move |_| archive.ids());
    // A squadron's fleet is no choice of the player's, and one of two friends may not be them.
    let studied = Memo::new(move |_| {
        let games = (ids.get().into_iter().take(GAMES_SEARCHED)).filter_map(|id| archive.game(id));
        let is_own = |game: &Game| !game.seats().is_shared() && game.seats().squadron().is_none();
        Vec::from_iter(games.filter(is_own).take(GAMES_STUDIED))
    });
    let played = move |ledger: &Ledger| {
        Vec::from_iter(
            studied
                .read()
                .iter()
                .map(Game::rules)
                .chain(ledger.record_rules()),
        )
    };
    let query = use_asked::<StatsQuery>().get_untracked();
    let filter = untrack(|| {
        Filter::asked_or_usual(&query, &played(&archive.ledger()), settings.read().rules())
    });
    let page = RwSignal::new(query.page.map_or(0, |page| page.saturating_sub(1)));
    use_navigation().keep_in_address(Memo::new(move |_| {
        let page = page.get().saturating_add(1);
        routes::stats(filter.fleet.get(), filter.salvo.get(), page)
    }));

    let by_fleet = move |(games, ledger): (Vec<Game>, Ledger)| {
        let played = played(&ledger);
        let filtered = move || {
            let mut games = games.clone();
            games.retain(|game| filter.admits(game.rules()));
            view! {
                {records(&ledger, filter)}
                <Habits fleet=filter.fleet.get() games />
            }
        };
        (!played.is_empty()).then(|| {
            view! {
                <FilterControls filter played />
                {filtered}
            }
        })
    };
    view! {
        <Screen title=t!("statistics") class="stats scrolling wide">
            <div class="column">
                <Keyed by=move || archive.ledger() let:ledger>
                    {totals(&ledger)}
                </Keyed>
                <Keyed by=move || ids.get() let:ids>
                    {(!ids.is_empty()).then(Progress)}
                </Keyed>
                <Keyed by=move || (studied.get(), archive.ledger()) children=by_fleet />
            </div>
            <div class="column">
                <Games ids page />
                <LinkButton
                    label=t!("stats-backup")
                    detail=t!("stats-backup-place")
                    class="tile"
                    icon=Icon::SHARE
                    to=Page::Settings.path()
                />
            </div>
        </Screen>
    }
    .into_any()
}

/// Those of the levels that have been beaten under the filter's rules.
fn records(ledger: &Ledger, filter: Filter) -> Option<AnyView> {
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
        let best = [Spacing::Apart, Spacing::Touching].map(|spacing| {
            ledger.record(
                level,
                Rules {
                    fleet,
                    spacing,
                    firing,
                },
            )
        });
        if best.iter().any(Option::is_some) {
            let figures =
                best.map(|best| best.map_or("—".to_owned(), |score| score.shots.to_string()));
            rows.push([text::level(level)].into_iter().chain(figures).collect());
        }
    }
    (rows.len() > 1).then(|| {
        view! {
            <Card title>
                <Table rows />
            </Card>
        }
        .into_any()
    })
}
