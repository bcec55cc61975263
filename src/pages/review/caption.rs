//! What the replay says of the shot on the board.

use ai::{Appraisal, Grade, Mistake, Reason};
use engine::{Cell, Firing, Position, Side};
use leptos::prelude::*;

use super::moment::Moment;
use crate::{
    components::remounted,
    session::{Analysis, Insight},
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
    let record = analysis.record();
    let total = record.shots_by(side).count();
    let words = remounted(move || {
        let moment = moment.read();
        let number = text.step_of(moment.step, total);
        let (heading, grade, sentence) = match (analysis.shot(side, moment.step), moment.probe) {
            (None, _) if total == 0 => (number, None, String::new()),
            (None, _) => (number, None, text.review().replay_hint.to_owned()),
            (Some(_), None) if moment.is_retrying && moment.fellows.is_empty() => {
                (number, None, text.review().retry_prompt.to_owned())
            }
            (Some(_), None) if moment.is_retrying => {
                (number, None, text.review().salvo_retry_prompt.to_owned())
            }
            (Some(shot), Some(cell)) if moment.is_retrying => {
                let (grade, sentence) = comment(&moment, cell);
                (
                    (text.review().instead_of)(&text.cell(cell), &text.cell(shot.cell)),
                    grade,
                    sentence,
                )
            }
            (Some(shot), probe) => {
                let (grade, mut sentence) = comment(&moment, shot.cell);
                if let (Some(cell), Some(odds)) = (probe, moment.insight.odds()) {
                    sentence =
                        (text.review().chance_at)(&text.cell(cell), &text.chance(odds, cell));
                }
                (
                    (text.review().shot_with_result)(moment.step + 1, total, &text.shot(shot)),
                    grade,
                    sentence,
                )
            }
        };
        let salvo = (record.salvos(side).enumerate())
            .find(|(_, salvo)| salvo.contains(&moment.step))
            .filter(|_| record.rules().firing == Firing::Salvo)
            .map(|(index, shots)| (text.review().salvo_of)(index + 1, shots.start + 1, shots.end));
        let chip = grade.map(|grade| {
            view! {
                <span class=["chip ", GRADE_CLASSES[grade as usize]]
                    .concat()>{text.review().grades[grade as usize]}</span>
            }
        });
        view! {
            <p class="heading">
                <strong>{heading}</strong>
                {chip}
            </p>
            <p>{salvo.map(|salvo| view! { <span class="salvo">{salvo}" "</span> })} {sentence}</p>
        }
    });
    view! {
        <div class="shot-caption" role="status" tabindex="0">
            {words}
        </div>
    }
}

fn comment(moment: &Moment, cell: Cell) -> (Option<Grade>, String) {
    let text = text();
    match &moment.insight {
        Insight::Pending => (None, text.review().analysing.to_owned()),
        Insight::Unavailable => (None, text.review().other_version.to_owned()),
        Insight::Appraised(appraisal) => (
            Some(appraisal.grade(cell)),
            judgement(&moment.chart.position(), appraisal, cell),
        ),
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

/// A shot's chance, why it has its mark, and a better cell if there was one.
fn judgement(position: &Position, appraisal: &Appraisal, cell: Cell) -> String {
    let (words, odds) = (text(), appraisal.odds());
    let (text, grade) = (words.review(), appraisal.grade(cell));
    let chance = (grade != Grade::Wasted).then(|| (text.chance_was)(&words.chance(odds, cell)));
    let why = match Mistake::of(position, appraisal, cell) {
        Some(mistake) => Some((text.mistake)(mistake)),
        None if odds.chance(cell) == 0 => Some((text.reason)(Reason::Spare)),
        None if appraisal.serves_the_search(cell) => Some(text.serves_the_search),
        None => (grade == Grade::Best).then_some(text.nothing_better),
    };
    let better = appraisal
        .likeliest_best()
        .filter(|_| grade != Grade::Best)
        .map(|best| (text.better_was)(&words.cell(best), &words.chance(odds, best)));
    let sentences: Vec<_> = [chance, why.map(String::from), better]
        .into_iter()
        .flatten()
        .collect();
    sentences.join(" ")
}
