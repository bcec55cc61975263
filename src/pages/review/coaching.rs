//! A person's scores, the one tip, and the shots to try again.

use ai::{Slip, Verdict};
use engine::Side;
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::Button,
    session::review::{Analysis, Insight},
    text::{self, t},
};

const MISTAKES_LISTED: usize = 3;

pub(super) fn coaching(
    analysis: Analysis,
    cursor: Cursor,
    side: Side,
    verdict: &Verdict,
) -> AnyView {
    let dial = |label: String, hint: String, value: u8, word: String| {
        view! {
            <div
                class="dial"
                role="meter"
                aria-label=label
                aria-valuenow=value.to_string()
                aria-valuetext=t!("review-dial-value", number = value, word = word)
                style=("--value", value.to_string())
            >
                <span class="figure">{value.to_string()}</span>
                <strong>{label.clone()}</strong>
                <span>{word.clone()}</span>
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
        let grade = text::grade(appraisal.grade(shot.cell));
        let chance = text::chance(appraisal.odds(), shot.cell);
        Some(view! {
            <li>
                <p>
                    <strong>
                        {t!("review-shot-at", number = index + 1, cell = text::cell(shot.cell))}
                    </strong>
                    <span class="detail">
                        {t!("review-grade-and-chance", grade = grade, chance = &chance)}
                    </span>
                </p>
                <Button
                    label=t!("review-try-again")
                    on_press=move || cursor.show(side, index, true)
                />
            </li>
        })
    };
    let costliest = (!verdict.slips.is_empty()).then(|| {
        view! {
            <h3>{t!("review-costliest")}</h3>
            <ul class="costliest">
                {verdict.slips.iter().take(MISTAKES_LISTED).map(costly).collect_view()}
            </ul>
        }
    });
    view! {
        <div class="dials">
            {dial(
                t!("review-skill"),
                t!("review-skill-hint"),
                verdict.skill,
                skill_word(verdict.skill),
            )}
            {dial(t!("review-luck"), t!("review-luck-hint"), verdict.luck, luck_word(verdict.luck))}
        </div>
        <p class="centred">
            {t!(
                "review-hits-and-expected",
                hits = analysis.record().tally(side).hits,
                expected = text::tenths(verdict.expected_hits),
            )}
        </p>
        <p class="tip">{advice(verdict)}</p>
        {costliest}
    }
    .into_any()
}

fn advice(verdict: &Verdict) -> String {
    match verdict
        .tip
        .and_then(|tip| Some((tip, text::advice(tip.mistake)?)))
    {
        Some((tip, advice)) => text::sentences([
            advice,
            t!(
                "review-tip-evidence",
                count = tip.shots,
                example = tip.example + 1
            ),
        ]),
        None if verdict.slips.is_empty() => t!("review-tip-flawless"),
        None => t!("review-tip-no-cause"),
    }
}

fn skill_word(skill: u8) -> String {
    match skill {
        0..20 => t!("review-skill-blind"),
        20..50 => t!("review-skill-weak"),
        50..70 => t!("review-skill-fair"),
        70..90 => t!("review-skill-good"),
        90.. => t!("review-skill-excellent"),
    }
}

fn luck_word(luck: u8) -> String {
    match luck {
        0..11 => t!("review-luck-very-bad"),
        11..31 => t!("review-luck-bad"),
        31..70 => t!("review-luck-ordinary"),
        70..90 => t!("review-luck-good"),
        90.. => t!("review-luck-very-good"),
    }
}
