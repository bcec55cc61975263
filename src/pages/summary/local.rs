//! The summary of a match against the computer, or for two on this phone.

use engine::{Computer, Firing, Game, Level, Record, Score, Side};
use leptos::prelude::*;

use crate::{
    components::{Button, Confirm, Headline},
    phases::Summary,
    platform::navigation::use_navigation,
    routes,
    session::play::{new_computer, new_rematch, new_ticket},
    store::{MatchKind, use_store},
    text::{self, Names, t},
};

#[component]
pub fn LocalSummary(game: Game, record: Record) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let (computer, rules) = (game.seats().computer(Side::P2), game.rules());
    let ledger = store.archive.ledger();
    let is_record = ledger.has_broken_record(game.id());
    let (figure, line) = match game.seats().level() {
        Some(level) => against_computer(&record, game.id(), level, ledger.record(level, rules)),
        None => series(&game),
    };

    let (finished, seats) = (game.clone(), game.seats());
    // With a level, the next match is against that one.
    let start = Callback::new(move |level: Option<Level>| {
        let next = match level.zip(computer) {
            Some((level, Computer { plan, .. })) => {
                store.settings.edit(|all| all.level = level);
                Some(Game::new(
                    new_ticket(),
                    rules,
                    seats.with_computer(new_computer(level, plan != 0)),
                ))
            }
            None => new_rematch(&finished),
        };
        if let Some(game) = next.as_ref().filter(|_| seats.is_on_paper()) {
            store.paper.set(Some(game.clone()));
            navigation.redirect(routes::paper(game.id()));
        } else if let Some(slot) = next.and_then(|game| store.matches.start(game)) {
            navigation.redirect(routes::play(store.matches.number(slot)));
        }
    });
    let (kind, asked) = (MatchKind::of(&game), RwSignal::new(None));
    let would_displace = move || {
        if seats.is_on_paper() {
            store.paper.is_in_progress()
        } else {
            store.matches.in_progress(kind).is_some()
        }
    };
    let offer = move |level| {
        if untrack(would_displace) {
            asked.set(Some(level));
        } else {
            start.run(level);
        }
    };
    let beaten = seats.level().filter(|_| record.winner() == Side::P1);
    let next_level = beaten.and_then(|beaten| {
        let (level, label) = match beaten {
            Level::Cadet => (Level::Midshipman, t!("summary-next-midshipman")),
            Level::Midshipman => (Level::Admiral, t!("summary-next-admiral")),
            Level::Admiral => return None,
        };
        Some(view! { <Button label class="next-level" on_press=move || offer(Some(level)) /> })
    });
    let again = view! { <Button label=t!("summary-play-again") class="primary" on_press=move || offer(None) /> };
    view! {
        <Summary game is_record rematch=Some(again.into_any())>
            <Headline figure line />
            {next_level}
            <ShowLet some=move || asked.get() let:level>
                <Confirm
                    question=t!("summary-replace-match")
                    on_confirm=move || start.run(level)
                    on_close=move || asked.set(None)
                />
            </ShowLet>
        </Summary>
    }
}

fn series(game: &Game) -> (String, String) {
    let (wins, names) = (game.series(), Names::of(game));
    let line = t!(
        "summary-series",
        first = names.name(Side::P1),
        second = names.name(Side::P2)
    );
    (
        t!("score", first = wins[Side::P1], second = wins[Side::P2]),
        line,
    )
}

fn against_computer(
    record: &Record,
    id: u64,
    level: Level,
    best: Option<Score>,
) -> (String, String) {
    let rules = record.rules();
    // Each of these has records of its own, which a player might not expect.
    let salvos = (rules.firing == Firing::Salvo).then(|| t!("stats-with-salvos"));
    let kind = [text::level(level), text::rules(rules.fleet, rules.spacing)];
    let kind = text::facts(kind.into_iter().chain(salvos));
    let line = match best {
        _ if record.seats().is_on_paper() => t!("paper-sets-no-record"),
        _ if record.has_hints() => t!("summary-hints-set-no-record"),
        Some(best) if best.game == id => t!("summary-best-yet", rules = kind),
        Some(best) => t!("summary-record-is", rules = kind, count = best.shots),
        None => t!("summary-no-record-yet", rules = kind),
    };
    let figure = match record.winner() {
        Side::P1 => t!("shots", count = record.tally(Side::P1).shots),
        Side::P2 => t!(
            "summary-sank-of",
            sunk = record.chart(Side::P1).sunk().len(),
            all = rules.fleet.lengths().len()
        ),
    };
    (figure, line)
}
