//! The summary of a match against the computer or a friend.

use engine::{Firing, Fleet, Game, Level, Record, Seat, Side};
use leptos::prelude::*;

use crate::{
    components::{Confirm, Headline},
    phases::Summary,
    platform::navigation::use_navigation,
    routes::Page,
    session::new_rematch,
    store::use_store,
    text::{Names, text},
};

#[component]
pub fn DuelSummary(game: Game, record: Record) -> impl IntoView {
    let (slot, navigation, is_asking) = (use_store().main, use_navigation(), RwSignal::new(false));
    let (figure, line) = match game.seats().opponent() {
        Seat::Computer(computer) => against_computer(&game, &record, computer.level),
        _ => series(&game),
    };
    let finished = game.clone();
    let rematch = Callback::new(move |()| {
        slot.set(new_rematch(&finished));
        navigation.redirect(Page::Play.path());
    });
    let on_rematch = move || {
        if untrack(|| slot.is_in_progress()) {
            is_asking.set(true);
        } else {
            rematch.run(());
        }
    };
    view! {
        <Summary game record on_rematch>
            <Headline figure line />
            <Show when=move || is_asking.get()>
                <Confirm
                    question=text().results().replace_match
                    on_confirm=rematch
                    on_close=move || is_asking.set(false)
                />
            </Show>
        </Summary>
    }
}

fn series(game: &Game) -> (String, String) {
    let ([first, second], names) = (game.series(), Names::of(game));
    let line = (text().results().series)(names.name(Side::P1), names.name(Side::P2));
    (format!("{first} : {second}"), line)
}

fn against_computer(game: &Game, record: &Record, level: Level) -> (String, String) {
    let (text, rules) = (text(), record.rules());
    // Salvos and each custom fleet have records of their own, which a player might not expect.
    let is_house = rules.firing == Firing::Salvo || matches!(rules.fleet, Fleet::Custom(_));
    let scope = text.results().record_scopes[usize::from(is_house)];
    let line = match untrack(|| use_store().archive.ledger()).record(level, rules) {
        Some(best) if best.game == game.id() => text.results().new_record.to_owned(),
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
