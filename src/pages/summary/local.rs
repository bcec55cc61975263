//! The summary of a match against the computer, or for two on this phone.

use engine::{Computer, Firing, Fleet, Game, Level, Record, Score, Seats, Side};
use leptos::prelude::*;

use crate::{
    components::{Button, Confirm, Headline, remounted},
    phases::Summary,
    platform::navigation::use_navigation,
    session::{new_computer, new_rematch, new_ticket},
    store::use_store,
    text::{Names, text},
};

#[component]
pub fn LocalSummary(game: Game, record: Record) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (computer, rules) = (game.seats().computer(Side::P2), game.rules());
    let best = computer
        .and_then(|computer| untrack(|| store.archive.ledger()).record(computer.level, rules));
    let is_record = best.is_some_and(|best| best.game == game.id());
    let (figure, line) = match computer {
        Some(_) => against_computer(&record, best, is_record),
        None => series(&game),
    };

    let finished = game.clone();
    // With a level, the next match is against that one.
    let start = Callback::new(move |level: Option<Level>| {
        let next = match level.zip(computer) {
            Some((level, Computer { plan, .. })) => {
                store.settings.edit(|all| all.level = level);
                Some(Game::new(
                    new_ticket(),
                    rules,
                    Seats::against(new_computer(level, plan != 0)),
                ))
            }
            None => new_rematch(&finished),
        };
        _ = next.map(|game| navigation.redirect(store.matches.start(game)));
    });
    let asked = RwSignal::new(None);
    let offer = move |level| match untrack(|| store.matches.in_progress(computer.is_none())) {
        Some(_) => asked.set(Some(level)),
        None => start.run(level),
    };
    let question = remounted(move || {
        let level = asked.get()?;
        Some(view! {
            <Confirm
                question=text().results().replace_match
                on_confirm=move || start.run(level)
                on_close=move || asked.set(None)
            />
        })
    });
    let beaten = computer.filter(|_| record.winner() == Side::P1);
    let next_level = beaten.and_then(|computer| {
        let place = computer.level as usize;
        let level = *Level::ALL.get(place + 1)?;
        let label = text().results().next_levels[place];
        Some(view! { <Button label class="next-level" on_press=move || offer(Some(level)) /> })
    });
    let again = view! { <Button label=text().results().again class="primary" on_press=move || offer(None) /> };
    view! {
        <Summary game record is_record rematch=Some(again.into_any())>
            <Headline figure line />
            {next_level}
            {question}
        </Summary>
    }
}

fn series(game: &Game) -> (String, String) {
    let ([first, second], names) = (game.series(), Names::of(game));
    let line = (text().results().series)(names.name(Side::P1), names.name(Side::P2));
    (format!("{first} : {second}"), line)
}

fn against_computer(record: &Record, best: Option<Score>, is_record: bool) -> (String, String) {
    let (text, rules) = (text(), record.rules());
    // Salvos and each custom fleet have records of their own, which a player might not expect.
    let is_house = rules.firing == Firing::Salvo || matches!(rules.fleet, Fleet::Custom(_));
    let scope = text.results().record_scopes[usize::from(is_house)];
    let line = match best {
        _ if record.has_hints() => text.results().hints_set_no_record.to_owned(),
        Some(_) if is_record => (text.results().best_yet)(scope),
        Some(best) => (text.results().record_is)(scope, best.shots.into()),
        None => (text.results().no_record_yet)(scope),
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
