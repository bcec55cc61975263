//! The match at a glance: scores, the shots to learn from, the race, and the computer's honesty.

use ai::{Tip, Verdict};
use engine::{Computer, Firing, Record, Seat, Side, Target};
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::{Button, Card, LineChart, LinkButton, remounted},
    phases::VersusAdmiral,
    platform::scroll::kept_scroll,
    routes,
    session::{Analysis, Honesty, Insight},
    text::{Names, text},
};

#[component]
pub(super) fn Overview(analysis: Analysis, cursor: Cursor, names: Names) -> impl IntoView {
    let (text, record) = (text(), analysis.record());
    let seats = record.seats();
    let has_scores =
        |&side: &Side| seats.seat(side) == Seat::Person && record.tally(side).shots > 0;
    let scores = Side::BOTH.into_iter().filter(has_scores).map(|side| {
        let verdict = Memo::new(move |_| analysis.verdict(side));
        let body = remounted(move || match verdict.get() {
            Some(verdict) => coaching(analysis, cursor, side, &verdict),
            None => view! { <p class="pending">{text.review().analysing}</p> }.into_any(),
        });
        view! {
            <Card title=(text
                .review()
                .shots_of)(names.name(side), record.tally(side).shots.into())>{body}</Card>
        }
    });
    let note = matches!(
        seats.opponent(),
        Seat::Person | Seat::Target(Target::Challenge)
    )
    .then(|| view! { <p class="centred">{text.review().odds_assume_random}</p> });
    let summary = cursor.game.map(|game| {
        view! { <LinkButton label=text.review().to_summary to=routes::summary(game) /> }
    });
    // A small fleet may go down before the computer has had a turn.
    let computer_seat = (seats.computer(Side::P2)).filter(|_| record.tally(Side::P2).shots > 0);
    view! {
        <div
            node_ref=kept_scroll("overview")
            class="overview"
            role="group"
            aria-label=text.review().overview
            tabindex="0"
        >
            {summary}
            {seats.is_solo().then(|| view! { <VersusAdmiral record=record.clone() /> })}
            {scores.collect_view()}
            {note}
            {race(&record, &names, cursor)}
            {computer_seat.map(|seat| computer(analysis, seat))}
        </div>
    }
}

fn coaching(analysis: Analysis, cursor: Cursor, side: Side, verdict: &Verdict) -> AnyView {
    let text = text();
    let dial = |label: &'static str, hint: &'static str, value: u8| {
        view! {
            <div
                class="dial"
                role="meter"
                aria-label=label
                aria-valuenow=value.to_string()
                style=("--value", value.to_string())
            >
                <span class="figure">{value.to_string()}</span>
                <strong>{label}</strong>
                <span class="detail">{hint}</span>
            </div>
        }
    };
    let costly = |&index: &usize| {
        let (shot, Insight::Appraised(appraisal)) = (
            analysis.shot(side, index)?,
            untrack(|| analysis.insight(side, index)),
        ) else {
            return None;
        };
        let grade = text.review().grades[appraisal.grade(shot.cell) as usize];
        let chance = text.chance(appraisal.odds(), shot.cell);
        Some(view! {
            <li>
                <p>
                    <strong>{(text.review().shot_at)(index + 1, &text.cell(shot.cell))}</strong>
                    <span class="detail">{(text.review().grade_and_chance)(grade, &chance)}</span>
                </p>
                <Button
                    label=text.review().try_again
                    on_press=move || cursor.show(side, index, true)
                />
            </li>
        })
    };
    let costliest = (!verdict.costliest.is_empty()).then(|| {
        view! {
            <h3>{text.review().costliest}</h3>
            <ul class="costliest">{verdict.costliest.iter().map(costly).collect_view()}</ul>
        }
    });
    view! {
        <div class="dials">
            {dial(text.review().skill, text.review().skill_hint, verdict.skill)}
            {dial(text.review().luck, text.review().luck_hint, verdict.luck)}
        </div>
        <p class="tip">{advice(verdict.tip)}</p>
        {costliest}
    }
    .into_any()
}

fn advice(tip: Option<Tip>) -> String {
    let text = text().review();
    tip.map_or_else(
        || text.tip_flawless.to_owned(),
        |tip| {
            format!(
                "{} {}",
                (text.advice)(tip.mistake),
                (text.tip_evidence)(tip.shots, tip.example + 1)
            )
        },
    )
}

/// Both sides' hits, shot by shot.
fn race(record: &Record, names: &Names, cursor: Cursor) -> AnyView {
    let (text, sides) = (text(), record.seats().shooters());
    let hits_so_far = |&side: &Side| {
        let mut hits = vec![0];
        for shot in record.shots_by(side) {
            hits.push(hits[hits.len() - 1] + u8::from(shot.outcome.is_hit()));
        }
        hits
    };
    let lines: Vec<Vec<u8>> = sides.iter().map(hits_so_far).collect();
    let longest = lines.iter().map(|hits| hits.len() - 1).fold(0, usize::max);
    let decks = record.rules().fleet.lengths().iter().sum();
    let legend = sides
        .iter()
        .map(|&side| view! { <li>{names.name(side).to_owned()}</li> })
        .collect_view();
    let on_pick =
        move |line: usize, shots: usize| cursor.show(sides[line], shots.saturating_sub(1), false);
    view! {
        <Card title=text.review().race>
            <LineChart
                label=text.review().race.to_owned()
                lines
                range=(0, decks)
                ends=[String::new(), (text.shots)(longest)]
                on_pick
            />
            <ul class="legend">{legend}</ul>
            <p class="detail">{text.review().race_hint}</p>
        </Card>
    }
    .into_any()
}

fn computer(analysis: Analysis, Computer { level, plan, .. }: Computer) -> AnyView {
    let (text, record) = (text(), analysis.record());
    let (rules, shots) = (record.rules(), usize::from(record.tally(Side::P2).shots));
    let honesty = move || match analysis.honesty() {
        Honesty::Checking => text.review().honesty_checking.to_owned(),
        Honesty::Confirmed => (text.review().honesty_confirmed)(shots),
        Honesty::Differs(index) => (text.review().honesty_differs)(index + 1),
        Honesty::OtherVersion => text.review().other_version.to_owned(),
    };
    let held = if record.winner() == Side::P1 {
        text.review().fleet_survived
    } else {
        text.review().fleet_lasted
    };
    let mut sentences = vec![held(shots)];
    // The averages are those of single shots. Salvos take more.
    let typical = ai::typical_shots(level, rules.fleet, rules.spacing);
    if let Some(typical) = typical.filter(|_| rules.firing != Firing::Salvo) {
        sentences.push((text.review().level_average)(
            text.levels[level as usize],
            &text.tenths(typical),
        ));
    }
    view! {
        <Card title=text.review().honesty>
            <p role="status" prop:textContent=honesty></p>
            {(plan != 0).then(|| view! { <p>{(text.review().plan)(plan)}</p> })}
        </Card>
        <Card title=text.review().layout_held>
            <p>{sentences.join(" ")}</p>
        </Card>
    }
    .into_any()
}
