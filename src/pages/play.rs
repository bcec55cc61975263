//! The match against the computer or a friend.

use engine::{Game, Level, Record, Seat, Side};
use leptos::prelude::*;

use crate::{
    components::{Headline, lazy},
    phases::{Phases, Summary},
    session::new_ticket,
    store::use_store,
    text::{Names, text},
};

#[component]
pub fn Play() -> impl IntoView {
    view! { <Phases of=use_store().main summary=lazy!(MatchSummary) /> }
}

#[component]
fn MatchSummary() -> impl IntoView {
    let slot = use_store().main;
    let game = slot.peek()?;
    let record = game.record()?;
    let (figure, line) = match game.seats().opponent() {
        Seat::Computer(computer) => against_computer(&game, &record, computer.level),
        _ => series(&game),
    };
    let finished = game.clone();
    let on_rematch = move || slot.set(finished.rematch(new_ticket(), ai::STRATEGY));
    Some(view! {
        <Summary game record on_rematch>
            <Headline figure line />
        </Summary>
    })
}

fn series(game: &Game) -> (String, String) {
    let ([first, second], names) = (game.series(), Names::of(game));
    let line = (text().results().series)(names.name(Side::P1), names.name(Side::P2));
    (format!("{first} : {second}"), line)
}

fn against_computer(game: &Game, record: &Record, level: Level) -> (String, String) {
    let (text, rules) = (text(), record.rules());
    let line = match use_store()
        .archive
        .ledger
        .read_untracked()
        .record(level, rules)
    {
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
    (figure, line)
}
