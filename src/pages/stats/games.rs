use engine::{Game, Seat, Side, Target};
use leptos::{html::Div, prelude::*};

use crate::{
    components::{Button, Card, Icon, LinkButton},
    platform::document::focus,
    routes,
    store::use_store,
    text::{self, DuelScore, Names, t},
};

const PAGE: usize = 10;

/// The stored games, each a link to its review.
#[component]
pub fn Games(ids: Memo<Vec<u64>>, page: RwSignal<usize>) -> impl IntoView {
    let archive = use_store().archive;
    let pages = move || ids.read().len().div_ceil(PAGE).max(1);
    // The address may name a page that is gone, or never was.
    let shown = move || page.get().min(pages() - 1);
    let listed = move || -> Vec<u64> {
        ids.get()
            .into_iter()
            .skip(shown() * PAGE)
            .take(PAGE)
            .collect()
    };
    let none = || view! { <p class="detail">{t!("stats-no-games")}</p> };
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
        <Card title=t!("stats-games")>
            <Show when=move || !ids.read().is_empty() fallback=none>
                <ul class="games">
                    <For each=listed key=|&id| id let:id>
                        {move || {
                            archive.track();
                            row(&archive.game(id)?)
                        }}
                    </For>
                </ul>
            </Show>
            <div node_ref=pager class="pager" tabindex="-1">
                <Button
                    label=t!("stats-newer-games")
                    class="round"
                    icon=Icon::BACK
                    disabled=Signal::derive(move || shown() == 0)
                    on_press=move || turn_to(untrack(shown) - 1)
                />
                <span
                    role="status"
                    prop:textContent=move || t!("stats-page", number = shown() + 1, all = pages())
                ></span>
                <Button
                    label=t!("stats-older-games")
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
    let (names, log) = (Names::of(game), game.log()?);
    let (seats, winner) = (game.seats(), game.winner()?);
    let (label, shooter) = match seats.opponent() {
        Seat::Person => (names.result(winner), winner),
        Seat::Computer(_) | Seat::Remote => {
            let opponent = (seats.squadron()).map_or_else(
                || names.name(seats.here().other()).to_owned(),
                text::battle_against,
            );
            (
                t!(
                    "stats-result-against",
                    result = names.verdict(log, winner),
                    opponent = opponent
                ),
                seats.here(),
            )
        }
        Seat::Target(Target::Daily(_)) => (t!("daily-battle"), winner),
        Seat::Target(Target::Practice(_)) => (t!("practice-battle"), winner),
        Seat::Target(Target::Challenge) => {
            let label = DuelScore::of(game).map_or(t!("received-challenge"), |score| {
                text::list([score.verdict, score.figure])
            });
            if game.names()[Side::P2].is_empty() && game.friend().is_none() {
                (label, winner)
            } else {
                (
                    t!(
                        "stats-result-against",
                        result = &label,
                        opponent = names.name(Side::P2)
                    ),
                    winner,
                )
            }
        }
    };
    let shots = log.tally(shooter).shots;
    let detail = t!(
        "stats-game-details",
        date = text::game_date(game),
        rules = rules_of(game),
        count = shots
    );
    // A duel's summary has its score, and leads to both sides' reviews. A game whose fleet was
    // never shown has no review.
    let is_duel = game.rival().is_some() || !game.other_results().is_empty();
    let to = if is_duel || !game.is_finished() {
        routes::summary(game.id())
    } else {
        routes::review(game, None)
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

fn rules_of(game: &Game) -> String {
    let has_hints = game.record().is_some_and(|record| record.has_hints());
    let parts = [
        Some(text::rules_of_game(game)),
        game.seats().is_on_paper().then(|| t!("stats-on-paper")),
        has_hints.then(|| t!("stats-with-hints")),
    ];
    text::list(parts.into_iter().flatten())
}
