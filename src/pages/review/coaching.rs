//! A person's scores, the one tip, and the shots to try again.

use ai::{Luck, Slip, Verdict};
use engine::Side;
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::{Button, Dial},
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
    let costly = |&Slip { place: index, .. }: &Slip| {
        let (shot, Insight::Appraised(appraisal)) = (
            analysis.shot(side, index)?,
            untrack(|| analysis.insight(side, index)),
        ) else {
            return None;
        };
        let grade = text::grade(appraisal.grade(shot.cell));
        Some(view! {
            <li>
                <p>
                    <strong>
                        {t!("review-shot-at", number = index + 1, cell = text::cell(shot.cell))}
                    </strong>
                    <span class="detail">
                        {text::facts([grade, text::cost(&appraisal, shot.cell)])}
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
    let luck = verdict.luck.map(|Luck { rank, .. }| {
        view! {
            <Dial
                label=t!("review-luck")
                value=rank
                word=luck_word(rank)
                hint=t!("review-luck-hint")
            />
        }
    });
    view! {
        <p>{text::in_shots(verdict)}</p>
        <div class="dials">
            <Dial
                label=t!("review-skill")
                value=verdict.skill
                word=skill_word(verdict.skill)
                hint=t!("review-skill-hint")
            />
            {luck}
        </div>
        <p class="centred">{hits(verdict, analysis.record().tally(side).hits)}</p>
        <p class="tip">{advice(verdict)}</p>
        {costliest}
    }
    .into_any()
}

/// One can hit less than expected and still be lucky, which needs saying.
fn hits(verdict: &Verdict, hits: u8) -> String {
    let surplus = i16::from(hits) - i16::from(verdict.expected_hits);
    let differs = verdict.luck.is_some_and(|luck| luck.shots * surplus < 0);
    let figures = t!(
        "review-hits-and-expected",
        hits = hits,
        expected = verdict.expected_hits
    );
    text::sentences(
        [figures]
            .into_iter()
            .chain(differs.then(|| t!("review-luck-is-more"))),
    )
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
        None if verdict.slips.is_empty() && verdict.skill >= 90 => t!("review-tip-flawless"),
        None if verdict.slips.is_empty() => t!("review-tip-small-losses"),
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
