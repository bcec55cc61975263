use engine::{Firing, Game, Record, Side, Tally};
use leptos::prelude::*;

use super::celebration::Celebration;
use crate::{
    components::{Card, LinkButton, Look, Picture, Sketch, Table},
    phases::match_screen::MatchScreen,
    routes,
    text::{self, DuelScore, Names, t},
};

/// How a finished game went.
#[component]
pub fn Summary(
    game: Game,
    record: Record,
    /// The button «Ещё раз», where there can be a rematch.
    #[prop(optional_no_strip)]
    rematch: Option<AnyView>,
    #[prop(optional)] is_record: bool,
    /// The headline, which each kind of match words for itself.
    children: Children,
) -> impl IntoView {
    let names = Names::of(&game);
    let computer = Side::BOTH
        .into_iter()
        .find(|&side| game.seats().computer(side).is_some() && record.tally(side).shots > 0);
    let replay = computer.map(|side| {
        let to = routes::review(&game, Some(side));
        view! { <LinkButton label=t!("summary-every-shot") to /> }
    });
    let (winner, is_shared) = (record.winner(), game.seats().is_shared());
    let fleet = survivors(&record, &names);
    let duel = DuelScore::of(&game);
    let title = (duel.as_ref()).map_or_else(|| names.result(winner), |duel| duel.verdict.clone());
    // The first thing that a loser wants to know is where the ships were.
    let (class, opening, fleet) = if duel.as_ref().is_some_and(|duel| !duel.is_won) {
        ("summary scrolling", ().into_any(), Some(fleet))
    } else if is_shared || names.is_reader(winner) {
        (
            "summary won scrolling",
            view! { <Celebration is_record /> }.into_any(),
            Some(fleet),
        )
    } else {
        ("summary lost scrolling", fleet, None)
    };
    view! {
        <MatchScreen title class ink=is_shared.then_some(winner)>
            {opening}
            {children()}
            {replay}
            <div class="card">
                <Table rows=figures(&record, &names) />
            </div>
            {fleet}
            <div class="actions">
                {rematch}
                <LinkButton label=t!("summary-review-match") to=routes::review(&game, None) />
            </div>
        </MatchScreen>
    }
}

fn figures(record: &Record, names: &Names) -> Vec<Vec<String>> {
    let mut sides = record.seats().shooters().to_vec();
    // An online guest reads their own figures first too.
    if names.is_reader(Side::P2) {
        sides.reverse();
    }
    let row = |label: String, value: &dyn Fn(Side, Tally) -> String| {
        let values = sides.iter().map(|&side| value(side, record.tally(side)));
        [label].into_iter().chain(values).collect()
    };
    let mut rows = vec![
        row(t!("player"), &|side, _| names.name(side).to_owned()),
        row(t!("summary-shots-row"), &|_, tally| tally.shots.to_string()),
        row(t!("summary-hits-row"), &|_, tally| tally.hits.to_string()),
        row(t!("summary-accuracy-row"), &|_, tally| {
            t!("percent", number = tally.accuracy())
        }),
        row(t!("summary-run-row"), &|_, tally| {
            tally.longest_run.to_string()
        }),
    ];
    if record.rules().firing == Firing::Salvo {
        let salvos = |side, _| record.salvos(side).count().to_string();
        rows.insert(1, row(t!("summary-salvos-row"), &salvos));
    }
    rows
}

/// The winner's fleet, with the ships that the loser never found.
fn survivors(record: &Record, names: &Names) -> AnyView {
    let winner = record.winner();
    let Some(layout) = record.layout(winner) else {
        let picture = Picture::of_chart(record.chart(winner).clone());
        return view! {
            <Card title=t!("enemy-board")>
                <Sketch label=t!("enemy-board") picture />
            </Card>
        }
        .into_any();
    };
    let chart = record.chart(winner.other());
    let picture = Picture::of_chart(chart.clone()).with_fleet(layout, Look::Afloat);
    let unfound = picture
        .ships
        .iter()
        .flatten()
        .filter(|figure| chart.untried().covers(figure.ship.cells()));
    let unfound: Vec<_> = unfound
        .map(|figure| {
            t!(
                "summary-ship-at",
                class = text::ship_class(figure.class),
                cells = text::ship(figure.ship)
            )
        })
        .collect();
    let line = if unfound.is_empty() {
        t!("summary-all-found")
    } else {
        t!("summary-never-found", ships = text::list(unfound))
    };
    view! {
        <Card title=names.winners_fleet(winner)>
            <Sketch label=t!("summary-final-board") picture />
            <p>{line}</p>
        </Card>
    }
    .into_any()
}
