//! What the replay says of the shot on the board.

use ai::{Appraisal, Grade};
use engine::{Cell, Side};
use leptos::prelude::*;

use super::replay::Moment;
use crate::{
    components::redrawn,
    state::{Analysis, Insight},
    text::text,
};

pub const GRADE_CLASSES: [&str; 4] = [
    "grade-best",
    "grade-good",
    "grade-inaccurate",
    "grade-wasted",
];

#[component]
pub(super) fn Caption(analysis: Analysis, side: Side, moment: Memo<Moment>) -> impl IntoView {
    let text = text();
    let total = analysis.record().shots_by(side).count();
    let words = redrawn(move || {
        let moment = moment.read();
        let number = text.step_of(moment.step, total);
        let (heading, grade, sentence) = match (analysis.shot(side, moment.step), moment.probe) {
            (None, _) => (number, None, text.review().replay_hint.to_owned()),
            (Some(_), None) if moment.is_retrying => {
                (number, None, text.review().retry_prompt.to_owned())
            }
            (Some(shot), Some(cell)) if moment.is_retrying => {
                let (grade, sentence) = comment(&moment.insight, cell);
                (
                    (text.review().instead_of)(&text.cell(cell), &text.cell(shot.cell)),
                    grade,
                    sentence,
                )
            }
            (Some(shot), probe) => {
                let (grade, mut sentence) = comment(&moment.insight, shot.cell);
                if let (Some(cell), Some(odds)) = (probe, moment.insight.odds()) {
                    sentence =
                        (text.review().chance_at)(&text.cell(cell), &text.chance(odds, cell));
                }
                (format!("{number}: {}", text.shot(shot)), grade, sentence)
            }
        };
        let chip = grade.map(|grade| view! { <span class=["chip ", GRADE_CLASSES[grade as usize]].concat()>{text.review().grades[grade as usize]}</span> });
        view! { <p class="heading"><strong>{heading}</strong>{chip}</p><p>{sentence}</p> }
    });
    view! { <div class="shot-caption" role="status" tabindex="0">{words}</div> }
}

fn comment(insight: &Insight, cell: Cell) -> (Option<Grade>, String) {
    let text = text();
    match insight {
        Insight::Pending => (None, text.review().analysing.to_owned()),
        Insight::Unavailable => (None, text.review().other_version.to_owned()),
        Insight::Appraised(appraisal) => (Some(appraisal.grade(cell)), judgement(appraisal, cell)),
        Insight::Explained(explanation) if explanation.decision.cell != cell => {
            (None, text.review().shot_differs.to_owned())
        }
        Insight::Explained(explanation) => {
            let basis = match &explanation.odds {
                Some(odds) => (text.review().its_chance)(&text.chance(odds, cell)),
                None => (text.review().drawn_from)(explanation.candidates.len()),
            };
            (
                None,
                format!(
                    "{} {basis}",
                    (text.review().reason)(explanation.decision.reason)
                ),
            )
        }
    }
}

/// A shot's chance, beside the best cell's if it was not one.
fn judgement(appraisal: &Appraisal, cell: Cell) -> String {
    let (text, odds) = (text(), appraisal.odds());
    let own = match appraisal.grade(cell) {
        Grade::Wasted => text.review().no_ship_possible.to_owned(),
        _ => (text.review().chance_was)(&text.chance(odds, cell)),
    };
    match appraisal
        .best()
        .iter()
        .max_by_key(|&best| odds.chance(best))
    {
        Some(best) if appraisal.grade(cell) != Grade::Best => format!(
            "{own} {}",
            (text.review().better_was)(&text.cell(best), &text.chance(odds, best))
        ),
        _ => format!("{own} {}", text.review().nothing_better),
    }
}
