use engine::{Chart, Forfeit, Game, Layout, Side};
use leptos::prelude::*;

use super::{
    celebration::Celebration,
    earnings::{Earnings, news},
    figures::figures,
    skill_and_luck::SkillAndLuck,
};
use crate::{
    components::{Card, LinkButton, Look, Picture, Sketch, Table},
    phases::match_screen::MatchScreen,
    routes,
    store::use_earnings,
    text::{self, DuelScore, Names, t},
};

/// How a game that is over went. The review waits for a fleet that has not been shown.
#[component]
pub fn Summary(
    game: Game,
    /// The button «Ещё раз», where there can be a rematch.
    #[prop(optional_no_strip)]
    rematch: Option<AnyView>,
    #[prop(optional)] is_record: bool,
    /// Ways on that matter less than what was earned.
    #[prop(optional)]
    more: Option<AnyView>,
    /// The headline, which each kind of match words for itself.
    children: Children,
) -> impl IntoView {
    let (names, log, winner) = (Names::of(&game), game.log()?, game.winner()?);
    let computer = Side::BOTH
        .into_iter()
        .find(|&side| game.seats().computer(side).is_some() && log.tally(side).shots > 0);
    let replay = computer.map(|side| {
        let to = routes::review(&game, Some(side));
        view! { <LinkButton label=t!("summary-every-shot") to /> }
    });
    let review = game.is_finished().then(|| {
        view! { <LinkButton label=t!("summary-review-match") to=routes::review(&game, None) /> }
    });
    let is_shared = game.seats().is_shared();
    let (fleet, rows) = (final_board(&game, &names), figures(&game, &names));
    let duel = DuelScore::of(&game);
    let title = (duel.as_ref()).map_or_else(|| names.result(winner), |duel| duel.verdict.clone());
    let earned = untrack(|| use_earnings(&game));
    let news = earned
        .as_ref()
        .and_then(|(career, earned)| news(career, earned));
    let medal = is_record.then(|| t!("summary-new-record")).or(news);
    let miles = earned.as_ref().map(|(_, earned)| earned.miles);
    // The first thing that a loser wants to know is where the ships were.
    let (class, celebration, [opening, fleet]) = if duel.as_ref().is_some_and(|duel| !duel.is_won) {
        ("summary guarded wide scrolling", None, [None, fleet])
    } else if is_shared || names.is_reader(winner) {
        (
            "summary guarded won wide scrolling",
            Some(view! { <Celebration medal miles /> }),
            [None, fleet],
        )
    } else if log
        .forfeit()
        .is_some_and(|(_, how)| how != Forfeit::Resignation)
    {
        // Unless the loss itself comes as news.
        ("summary guarded lost wide scrolling", None, [None, fleet])
    } else {
        ("summary guarded lost wide scrolling", None, [fleet, None])
    };
    let side = game.seats().here();
    let is_lost = duel
        .as_ref()
        .map_or(!is_shared && winner != side, |duel| !duel.is_won);
    let lesson = (game
        .record()
        .filter(|_| is_lost && log.tally(side).shots > 0))
    .map(|record| view! { <SkillAndLuck record side /> });
    let earnings = earned.map(|(career, earned)| view! { <Earnings career earned /> });
    let has_actions = rematch.is_some() || review.is_some();
    let actions = has_actions.then(|| view! { <div class="actions">{rematch} {review}</div> });
    Some(view! {
        <MatchScreen title class ink=is_shared.then_some(winner)>
            {celebration}
            <div class="column">{opening}{children()}{lesson}</div>
            <div class="column gains">{earnings}{more}{replay}</div>
            <div class="column">
                <div class="card results">
                    <Table rows />
                </div>
                {fleet}
            </div>
            {actions}
        </MatchScreen>
    })
}

/// The winner's fleet, or the chart of one whose fleet the game has not seen.
fn final_board(game: &Game, names: &Names) -> Option<AnyView> {
    let (record, winner) = (game.record()?, game.winner()?);
    let Some(layout) = record.layout(winner) else {
        let picture = Picture::of_chart(record.chart(winner).clone());
        return Some(
            view! {
                <Card title=t!("enemy-board")>
                    <Sketch label=t!("enemy-board") picture />
                </Card>
            }
            .into_any(),
        );
    };
    Some(survivors(
        layout,
        record.chart(winner.other()),
        names.winners_fleet(winner),
    ))
}

/// With the ships that the loser never found.
fn survivors(layout: &Layout, chart: &Chart, title: String) -> AnyView {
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
        <Card title>
            <Sketch label=t!("summary-final-board") picture />
            <p>{line}</p>
        </Card>
    }
    .into_any()
}
