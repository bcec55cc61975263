//! The summary of a battle of the voyage: its stars, the squadron's habit, and the way on.

use engine::{Game, Record, Side, Squadron};
use leptos::prelude::*;

use crate::{
    components::{Card, GoalLine, HabitRevealed, LinkButton},
    phases::Summary,
    routes::{self, Page},
    store::use_store,
    text::{self, t},
};

#[component]
pub fn VoyageSummary(game: Game, record: Record, squadron: Squadron) -> impl IntoView {
    let (orders, kept) = (
        squadron.orders(),
        use_store().archive.ledger().stars(squadron),
    );
    let goals = orders.goals.into_iter().zip(kept).map(|(goal, is_kept)| {
        let is_met = goal.is_met(orders, &record);
        let breach = goal.first_breach(orders, &record).and_then(|place| {
            let cell = record.shots_by(Side::P1).nth(place)?.cell;
            Some(t!(
                "goal-breach",
                number = place + 1,
                cell = text::cell(cell)
            ))
        });
        let earlier = (is_kept && !is_met).then(|| t!("goal-kept"));
        let note =
            Some(text::sentences(breach.into_iter().chain(earlier))).filter(|it| !it.is_empty());
        view! { <GoalLine goal orders is_earned=is_met || is_kept note /> }
    });
    let goals = goals.collect_view();
    let is_won = record.winner() == Side::P1;
    let again = |class| view! { <LinkButton label=t!("summary-play-again") class to=routes::briefing(squadron) /> };
    let chart =
        |class| view! { <LinkButton label=t!("voyage-to-chart") class to=Page::Voyage.path() /> };
    let next = squadron.next().filter(|_| is_won);
    let (main, other) = match next {
        Some(next) => {
            let label = t!("voyage-next", number = next.number());
            let onward = view! { <LinkButton label class="primary" to=routes::briefing(next) /> };
            (
                onward.into_any(),
                view! { <div class="pair">{again("")}{chart("")}</div> }.into_any(),
            )
        }
        None if is_won => (chart("primary").into_any(), again("").into_any()),
        None => (again("primary").into_any(), chart("").into_any()),
    };
    let news = match next {
        Some(next) if next.chapter() > squadron.chapter() => Some(t!(
            "voyage-chapter-won",
            chapter = text::chapter(next.chapter())
        )),
        None if is_won => Some(t!("voyage-won")),
        _ => None,
    };
    let habit = (record.layout(Side::P2).cloned())
        .map(|layout| view! { <HabitRevealed squadron layout /> });
    view! {
        <Summary game rematch=Some(main) more=other>
            <Card title=text::battle_against(squadron)>
                <ul class="goals awarded">{goals}</ul>
                {news.map(|news| view! { <p class="tip">{news}</p> })}
            </Card>
            {habit}
        </Summary>
    }
}
