use engine::{Game, Mode, Record, Side, Tally};
use leptos::prelude::*;

use super::{cast::Cast, daily::DailyResult, hunt::HuntResult, review};
use crate::{
    components::{Button, Card, Figures, Headline, LinkButton, Look, Picture, Screen, Sketch},
    platform::clock,
    state::{Table, state},
    text::text,
};

#[component]
pub fn Summary(table: Table, game: Game) -> impl IntoView {
    let text = text();
    let record = game.record()?.clone();
    let (mode, cast) = (record.mode(), Cast::of(&game));
    let title = text.result(mode, record.winner(), cast.name(record.winner()));

    let headline = match mode {
        Mode::Computer { .. } => against_computer(&game, &record),
        Mode::Friends { .. } => {
            let [first, second] = game.series();
            let line = (text.results().series)(cast.name(Side::P1), cast.name(Side::P2));
            view! { <Headline figure=format!("{first} : {second}") line /> }.into_any()
        }
        Mode::Daily(day) => view! { <DailyResult day record=record.clone() /> }.into_any(),
        Mode::Challenge => view! { <HuntResult record=record.clone() /> }.into_any(),
    };
    let replay = mode.level().map(
        |_| view! { <LinkButton label=text.results().every_shot to=review::path(&game, Some(Side::P2)) /> },
    );
    let review = review::path(&game, None);
    let rematch = (!mode.is_solo()).then(|| {
        view! { <Button label=text.results().again class="primary" on_press=move || table.set(game.rematch(clock::new_ticket(), ai::STRATEGY)) /> }
    });

    Some(view! {
        <Screen title class="summary scrolling" in_match=true>
            {headline}
            <div class="card"><Figures rows=figures(&record, &cast) /></div>
            {replay}
            {survivors(&record, &cast)}
            <div class="actions">{rematch} <LinkButton label=text.results().review_match to=review /></div>
        </Screen>
    })
}

fn against_computer(game: &Game, record: &Record) -> AnyView {
    let (text, rules) = (text(), record.rules());
    let ledger = state().archive.ledger.read_untracked();
    let best = record
        .mode()
        .level()
        .and_then(|level| ledger.record(level, rules.fleet, rules.spacing));
    let line = match best {
        Some(best) if best.game == game.id() => text.results().new_record.to_owned(),
        Some(best) => (text.results().record_is)(best.shots.into()),
        None => text.results().no_record_yet.to_owned(),
    };
    let figure = match record.winner() {
        Side::P1 => (text.shots)(record.tally(Side::P1).shots.into()),
        Side::P2 => (text.results().sank_of)(
            record.chart(Side::P1).sunk().len(),
            rules.fleet.lengths().len(),
        ),
    };
    view! { <Headline figure line /> }.into_any()
}

fn figures(record: &Record, cast: &Cast) -> Vec<Vec<String>> {
    let text = text();
    let row = |label: &str, value: &dyn Fn(Side, Tally) -> String| {
        let values = record
            .mode()
            .shooters()
            .iter()
            .map(|&side| value(side, record.tally(side)));
        [label.to_owned()].into_iter().chain(values).collect()
    };
    vec![
        row(text.player, &|side, _| cast.name(side).to_owned()),
        row(text.results().shots_row, &|_, tally| {
            tally.shots.to_string()
        }),
        row(text.results().hits_row, &|_, tally| tally.hits.to_string()),
        row(text.results().accuracy_row, &|_, tally| {
            format!("{}%", tally.accuracy())
        }),
        row(text.results().run_row, &|_, tally| {
            tally.longest_run.to_string()
        }),
    ]
}

/// The winner's fleet, with the ships that the loser never found.
fn survivors(record: &Record, cast: &Cast) -> Option<AnyView> {
    let (text, winner) = (text(), record.winner());
    let Some(layout) = record.layout(winner) else {
        let picture = Picture::of_chart(record.chart(winner).clone());
        return Some(
            view! { <Card title=text.enemy_board><Sketch label=text.enemy_board picture /></Card> }
                .into_any(),
        );
    };
    let chart = record.chart(winner.other());
    let picture = Picture::of_chart(chart.clone()).with_fleet(layout, Look::Afloat);
    let unfound = picture
        .ships
        .iter()
        .filter(|figure| chart.untried().covers(figure.ship.cells()));
    let unfound: Vec<_> = unfound
        .map(|figure| {
            format!(
                "{} {}",
                text.ship_classes[figure.class as usize],
                text.ship(figure.ship)
            )
        })
        .collect();
    let line = if unfound.is_empty() {
        text.results().all_found.to_owned()
    } else {
        (text.results().never_found)(&unfound.join(", "))
    };
    let title = match (record.mode(), winner) {
        (Mode::Computer { .. }, Side::P1) => text.results().own_fleet.to_owned(),
        _ => (text.results().winners_fleet)(cast.name(winner)),
    };
    Some(
        view! { <Card title><p>{line}</p><Sketch label=text.results().final_board picture /></Card> }
            .into_any(),
    )
}
