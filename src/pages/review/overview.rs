//! The match at a glance: its result and key moments, the scores, the shots to learn from, the charts, and the computer's honesty.

use engine::{Computer, Forfeit, Seat, Side, Target};
use leptos::prelude::*;

use super::{
    charts,
    coaching::coaching,
    cursor::Cursor,
    opening::{KeyMoments, MatchResult},
    placement::placement,
};
use crate::{
    components::{Card, HabitRevealed, LinkButton},
    phases::{VersusAdmiral, admirals_result},
    platform::scroll::kept_scroll,
    routes,
    session::review::{Analysis, Honesty},
    text::{Names, t},
};

#[component]
pub(super) fn Overview(analysis: Analysis, cursor: Cursor, names: Names) -> impl IntoView {
    let record = analysis.record();
    let (seats, has_shots) = (record.seats(), !record.shots().is_empty());
    let has_scores =
        |&side: &Side| seats.seat(side) == Seat::Person && record.tally(side).shots > 0;
    let scores = Side::BOTH.into_iter().filter(has_scores).map(|side| {
        let body = move || match analysis.verdicts[side].get() {
            Some(verdict) => coaching(analysis, cursor, side, &verdict),
            None => view! { <p class="pending">{t!("review-analysing")}</p> }.into_any(),
        };
        view! {
            <Card title=t!(
                "review-shots-of", name = names.name(side), count = record.tally(side).shots
            )>{body}</Card>
        }
    });
    let note = matches!(
        seats.opponent(),
        Seat::Person | Seat::Target(Target::Challenge)
    )
    .then(|| view! { <p class="centred">{t!("review-odds-assume-random")}</p> })
    .filter(|_| has_shots);
    let habit =
        (seats.squadron().zip(record.layout(Side::P2).cloned())).map(|(squadron, layout)| {
            view! {
                <HabitRevealed squadron layout>
                    <p class="detail">{t!("review-knows-habit")}</p>
                </HabitRevealed>
            }
        });
    let summary = cursor.game.map(|game| {
        view! { <LinkButton label=t!("review-to-summary") to=routes::summary(game) /> }
    });
    let versus_admiral = seats.is_solo().then(|| {
        let admiral = admirals_result(&record);
        view! { <VersusAdmiral record=record.clone() admiral cheers=false /> }
    });
    let forfeit = record.log().forfeit().map(|(side, how)| {
        let name = names.name(side);
        let line = match how {
            Forfeit::Resignation => t!("review-resigned", name = name),
            Forfeit::Time => t!("review-out-of-time", name = name),
            Forfeit::Foul => t!("review-fouled", name = name),
        };
        view! { <p class="centred">{line}</p> }
    });
    // A small fleet may go down before the computer has had a turn.
    let computer_seat = (seats.computer(Side::P2)).filter(|_| record.tally(Side::P2).shots > 0);
    view! {
        <div
            node_ref=kept_scroll("overview")
            class="overview"
            role="group"
            aria-label=t!("review-overview")
            tabindex="0"
        >
            <MatchResult record=record.clone() names=names.clone()>
                {versus_admiral}
                {forfeit}
            </MatchResult>
            {has_shots.then(|| view! { <KeyMoments analysis cursor names=names.clone() /> })}
            {scores.collect_view()}
            {habit}
            {note}
            {record.has_hints().then(|| view! { <p class="centred">{t!("review-had-hints")}</p> })}
            {(has_shots && !seats.is_solo())
                .then(|| charts::win_chance(analysis, names.clone(), cursor))}
            {placement(analysis, &names, cursor)}
            {computer_seat.map(|seat| honesty(analysis, seat))}
            {has_shots.then(|| charts::hits(&record, &names, cursor))}
            {summary}
        </div>
    }
}

fn honesty(analysis: Analysis, Computer { plan, .. }: Computer) -> AnyView {
    let record = analysis.record();
    let shots = usize::from(record.tally(Side::P2).shots);
    let honesty = move || match analysis.honesty() {
        Honesty::Checking => t!("review-honesty-checking"),
        Honesty::Confirmed => t!("review-honesty-confirmed", count = shots),
        Honesty::Differs(index) => t!("review-honesty-differs", number = index + 1),
        Honesty::OtherVersion => t!("review-other-version"),
    };
    view! {
        <Card title=t!("review-honesty")>
            <p role="status" prop:textContent=honesty></p>
            {(plan != 0).then(|| view! { <p>{t!("review-plan-number", number = plan)}</p> })}
        </Card>
    }
    .into_any()
}
