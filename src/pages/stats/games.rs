use engine::{Firing, Game, Seat, Side, Spacing, Target};
use leptos::{html::Div, prelude::*};

use crate::{
    components::{Button, Card, Icon, LinkButton, remounted},
    platform::document::focus,
    routes,
    store::use_store,
    text::{DuelScore, Names, text},
};

const PAGE: usize = 10;

/// The stored games, each a link to its review.
#[component]
pub fn Games(ids: Memo<Vec<u64>>, page: RwSignal<usize>) -> impl IntoView {
    let (text, archive) = (text(), use_store().archive);
    let pages = move || ids.read().len().div_ceil(PAGE).max(1);
    // The address may name a page that is gone, or never was.
    let shown = move || page.get().min(pages() - 1);
    // `<For>` would add 6 kB to the download, and no row outlives a turn of the page.
    let list = remounted(move || {
        let ids = ids.read();
        if ids.is_empty() {
            return view! { <p class="detail">{text.statistics().no_games}</p> }.into_any();
        }
        let games = ids
            .iter()
            .skip(shown() * PAGE)
            .take(PAGE)
            .filter_map(|&id| row(&archive.game(id)?));
        view! { <ul class="games">{games.collect_view()}</ul> }.into_any()
    });
    let pager = NodeRef::<Div>::new();
    let turn_to = move |to| {
        page.set(to);
        if to == 0 || to + 1 == untrack(pages) {
            // The button is about to be disabled, and would drop the focus.
            if let Some(pager) = pager.get_untracked() {
                focus(&pager);
            }
        }
    };
    view! {
        <Card title=text
            .statistics()
            .games>
            {list} <div node_ref=pager class="pager" tabindex="-1">
                <Button
                    label=text.statistics().newer_games
                    class="round"
                    icon=Icon::BACK
                    disabled=Signal::derive(move || shown() == 0)
                    on_press=move || turn_to(untrack(shown) - 1)
                />
                <span
                    role="status"
                    prop:textContent=move || format!("{} / {}", shown() + 1, pages())
                ></span>
                <Button
                    label=text.statistics().older_games
                    class="round"
                    icon=Icon::NEXT
                    disabled=Signal::derive(move || shown() + 1 >= pages())
                    on_press=move || turn_to(untrack(shown) + 1)
                />
            </div>
        </Card>
    }
}

fn row(game: &Game) -> Option<AnyView> {
    let (text, names, record) = (text(), Names::of(game), game.record()?);
    let (seats, winner) = (game.seats(), record.winner());
    let (label, shooter) = match seats.opponent() {
        Seat::Person => (names.result(winner), winner),
        Seat::Computer(_) | Seat::Remote => {
            let opponent = names.name(seats.here().other());
            (
                (text.statistics().result_against)(&names.result(winner), opponent),
                seats.here(),
            )
        }
        Seat::Target(Target::Daily(_)) => (text.daily.to_owned(), winner),
        Seat::Target(Target::Practice(_)) => (text.practice.to_owned(), winner),
        Seat::Target(Target::Challenge) => {
            let label = DuelScore::of(game).map_or(text.received_challenge.to_owned(), |score| {
                [score.verdict, ", ", &score.figure].concat()
            });
            if game.names()[1].is_empty() {
                (label, winner)
            } else {
                (
                    (text.statistics().result_against)(&label, names.name(Side::P2)),
                    winner,
                )
            }
        }
    };
    let shots = record.tally(shooter).shots.into();
    let detail = (text.statistics().game_details)(&text.game_date(game), &rules_of(game), shots);
    // A duel's summary has its score, and leads to both sides' reviews.
    let to = match game.rival() {
        Some(_) => routes::summary(game.id()),
        None => routes::review(game, None),
    };
    Some(
        view! {
            <li>
                <LinkButton label detail class="tile quiet" icon=Icon::NEXT to />
            </li>
        }
        .into_any(),
    )
}

/// The fleet, and each rule that is not the default.
fn rules_of(game: &Game) -> String {
    let (words, text, rules) = (text(), text().statistics(), game.rules());
    let has_plan = (game.seats().computer(Side::P2)).is_some_and(|computer| computer.plan != 0);
    let mut line = words.fleet_name(rules.fleet);
    for (holds, name) in [
        (rules.spacing == Spacing::Touching, text.with_touching),
        (rules.firing == Firing::Single, text.with_single_shots),
        (rules.firing == Firing::Salvo, text.with_salvos),
        (has_plan, text.with_plan),
        (
            game.record().is_some_and(|record| record.has_hints()),
            text.with_hints,
        ),
    ] {
        if holds {
            line.extend([", ", name]);
        }
    }
    line
}
