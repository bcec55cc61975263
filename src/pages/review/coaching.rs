//! A person's scores, the one tip, and the shots to try again.

use ai::{Slip, Verdict};
use engine::Side;
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::Button,
    session::{Analysis, Insight},
    text::text,
};

/// The least score of each word but the first.
const SKILL_STEPS: [u8; 4] = [20, 50, 70, 90];
const LUCK_STEPS: [u8; 4] = [11, 31, 70, 90];
const MISTAKES_LISTED: usize = 3;

pub(super) fn coaching(
    analysis: Analysis,
    cursor: Cursor,
    side: Side,
    verdict: &Verdict,
) -> AnyView {
    let text = text();
    let dial = |label: &'static str,
                hint: &'static str,
                value: u8,
                steps: [u8; 4],
                words: [&'static str; 5]| {
        let word = words[steps.partition_point(|&least| least <= value)];
        view! {
            <div
                class="dial"
                role="meter"
                aria-label=label
                aria-valuenow=value.to_string()
                aria-valuetext=format!("{value}, {word}")
                style=("--value", value.to_string())
            >
                <span class="figure">{value.to_string()}</span>
                <strong>{label}</strong>
                <span>{word}</span>
                <span class="detail">{hint}</span>
            </div>
        }
    };
    let costly = |&Slip { place: index, .. }: &Slip| {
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
    let costliest = (!verdict.slips.is_empty()).then(|| {
        view! {
            <h3>{text.review().costliest}</h3>
            <ul class="costliest">
                {verdict.slips.iter().take(MISTAKES_LISTED).map(costly).collect_view()}
            </ul>
        }
    });
    view! {
        <div class="dials">
            {dial(
                text.review().skill,
                text.review().skill_hint,
                verdict.skill,
                SKILL_STEPS,
                text.review().skill_words,
            )}
            {dial(
                text.review().luck,
                text.review().luck_hint,
                verdict.luck,
                LUCK_STEPS,
                text.review().luck_words,
            )}
        </div>
        <p class="centred">
            {(text
                .review()
                .hits_and_expected)(
                analysis.record().tally(side).hits.into(),
                &text.tenths(verdict.expected_hits),
            )}
        </p>
        <p class="tip">{advice(verdict)}</p>
        {costliest}
    }
    .into_any()
}

fn advice(verdict: &Verdict) -> String {
    let text = text().review();
    match verdict
        .tip
        .and_then(|tip| Some((tip, (text.advice)(tip.mistake)?)))
    {
        Some((tip, advice)) => format!(
            "{advice} {}",
            (text.tip_evidence)(tip.shots, tip.example + 1)
        ),
        None if verdict.slips.is_empty() => text.tip_flawless.to_owned(),
        None => text.tip_no_cause.to_owned(),
    }
}
