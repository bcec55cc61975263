//! What the review opens on: who won, under which rules, and three key moments.

use engine::{Firing, Record, Side};
use leptos::prelude::*;

use super::{charts::turn_in_words, cursor::Cursor};
use crate::{
    components::{Card, Picture, Shape, Sketch},
    platform::history::LATER_ENTRY,
    session::review::{Analysis, Insight, KeyMoment, Significance},
    text::{self, Names, t},
};

#[component]
pub(super) fn MatchResult(record: Record, names: Names, children: Children) -> impl IntoView {
    let (seats, rules, winner) = (record.seats(), record.rules(), record.winner());
    let (title, rules) = if seats.is_solo() {
        (t!("fleet-sunk"), text::rules(rules.fleet, rules.spacing))
    } else {
        let sides = t!(
            "review-sides",
            first = names.name(Side::P1),
            second = names.name(Side::P2)
        );
        let paper = seats.is_on_paper().then(|| t!("stats-on-paper"));
        let facts = [sides, text::match_rules(rules)].into_iter().chain(paper);
        (
            t!("winner-is", name = names.name(winner)),
            text::facts(facts),
        )
    };
    view! {
        <div class="outcome">
            <h2>{title}</h2>
            <p class="detail">{rules}</p>
            {children()}
        </div>
    }
}

#[component]
pub(super) fn KeyMoments(analysis: Analysis, cursor: Cursor, names: Names) -> impl IntoView {
    let known = Memo::new(move |_| analysis.key_moments());
    // Each place is there from the start, so that nothing moves as they fill.
    let place = |index: usize| {
        let moment = Memo::new(move |_| known.read().0.get(index).copied());
        let (is_awaited, names) = (Memo::new(move |_| known.read().1), names.clone());
        move || match moment.get() {
            Some(moment) => Some(untrack(|| tile(analysis, cursor, &names, moment))),
            None => (is_awaited.get())
                .then(|| view! { <li class="awaited">{t!("review-analysing")}</li> }.into_any()),
        }
    };
    let places = [0, 1, 2].map(place);
    view! {
        <Card title=t!("review-key-moments")>
            <ul class="moments">{places}</ul>
        </Card>
    }
}

fn tile(analysis: Analysis, cursor: Cursor, names: &Names, moment: KeyMoment) -> AnyView {
    let (record, KeyMoment { shot, place, why }) = (analysis.record(), moment);
    let appraisal = match analysis.insight(shot.side, place) {
        Insight::Appraised(appraisal) => Some(appraisal),
        _ => None,
    };
    let salvo = record.salvo_of(shot.side, place);
    let mut picture = Picture::of_chart(record.chart_after(shot.side, salvo.end));
    let mut marked = vec![shot.cell];
    let mut which = t!(
        "review-moment-shot",
        name = names.name(shot.side),
        number = place + 1,
        shot = text::shot(shot)
    );
    let (title, detail) = match why {
        Significance::Dearest => {
            let better = appraisal.as_ref().and_then(|it| it.first_choice());
            picture = picture.with(Shape::Best, better);
            (
                t!("review-moment-dearest"),
                appraisal.map(|it| text::cost(&it, shot.cell)),
            )
        }
        Significance::Luckiest => {
            let chance = appraisal.map(|it| {
                t!(
                    "review-chance-was",
                    chance = text::chance(it.odds(), shot.cell)
                )
            });
            (t!("review-moment-luckiest"), chance)
        }
        Significance::Turn(turn) => {
            if record.rules().firing == Firing::Salvo {
                let number = record
                    .salvos(shot.side)
                    .take_while(|it| it.start <= place)
                    .count();
                which = t!(
                    "review-moment-salvo",
                    name = names.name(shot.side),
                    number = number
                );
                marked = (record
                    .shots_by(shot.side)
                    .take(salvo.end)
                    .skip(place)
                    .map(|it| it.cell))
                .collect();
            }
            let chances = analysis.win_chances.get();
            let title = if turn.was_well_ahead {
                t!("review-moment-biggest-gain")
            } else {
                t!("review-moment-turn")
            };
            (
                title,
                chances.map(|chances| turn_in_words(names, &chances.percents, turn)),
            )
        }
        Significance::FirstHit => (t!("review-moment-first-hit"), None),
        Significance::Last => (t!("review-moment-last"), None),
        Significance::First => (t!("review-moment-first"), None),
    };
    let picture = picture.with(Shape::Recent, marked);
    view! {
        <li>
            <a href=cursor.path_to(shot.side, place, false) prop:state=LATER_ENTRY class="moment">
                <Sketch label=title.clone() picture attr:aria-hidden="true" />
                <span>
                    <strong>{title}</strong>
                    " "
                    <span>{which}</span>
                    " "
                    <span class="detail">{detail}</span>
                </span>
            </a>
        </li>
    }
    .into_any()
}
