//! What the replay says of the shot on the board.

use ai::{Attempt, Verdict};
use engine::{Cell, Firing, Record, Side};
use leptos::prelude::*;

use super::moment::Moment;
use crate::{
    components::{Crossings, chip, remounted},
    session::Insight,
    text::text,
};

#[component]
pub(super) fn Caption(
    record: Record,
    side: Side,
    moment: Memo<Moment>,
    verdict: Memo<Option<Verdict>>,
    /// If they are drawn, their counts take the place of the comment.
    crossings: Memo<Option<Crossings>>,
) -> impl IntoView {
    let (words, text) = (text(), text().review());
    let total = record.shots_by(side).count();
    let contents = remounted(move || {
        let moment = moment.read();
        let number = words.step_of(moment.step, total);
        let (heading, sentence) = match (moment.shot, moment.probe) {
            (None, _) if total == 0 => (number, String::new()),
            (None, _) => (number, text.replay_hint.to_owned()),
            (Some(_), None) if moment.is_retrying => (number, retry_prompt(&moment, verdict)),
            (Some(shot), Some(cell)) if moment.is_retrying => (
                if cell == shot.cell {
                    (text.same_again)(&words.cell(cell))
                } else {
                    (text.instead_of)(&words.cell(cell), &words.cell(shot.cell))
                },
                comment(&moment, cell, false),
            ),
            (Some(shot), probe) => (
                (text.shot_with_result)(moment.step + 1, total, &words.shot(shot)),
                match probe.zip(moment.insight.odds()) {
                    Some((cell, odds)) => words.chance_at(odds, cell),
                    None => comment(&moment, shot.cell, shot.outcome.is_hit()),
                },
            ),
        };
        let salvo = (record.salvos(side).enumerate())
            .find(|(_, salvo)| salvo.contains(&moment.step))
            .filter(|_| record.rules().firing == Firing::Salvo)
            .map(|(index, shots)| (text.salvo_of)(index + 1, shots.start + 1, shots.end));
        let grade = match (&moment.insight, moment.cell()) {
            (Insight::Appraised(appraisal), Some(cell)) => Some(appraisal.grade(cell)),
            _ => None,
        };
        let chip = grade.map(|grade| chip(grade, text.grades[grade as usize]));
        let salvo = salvo.map(|salvo| view! { <span class="salvo">{salvo}" "</span> });
        let (account, heading_chip) = match &*crossings.read() {
            Some(crossings) => (crossings.counts(), chip),
            None => (view! { <p>{chip}" "{salvo}{sentence}</p> }.into_any(), None),
        };
        view! {
            <p class="heading">
                <strong>{heading}</strong>
                {heading_chip}
            </p>
            {account}
        }
    });
    view! {
        <div class="shot-caption" role="status" tabindex="0">
            {contents}
        </div>
    }
}

fn retry_prompt(moment: &Moment, verdict: Memo<Option<Verdict>>) -> String {
    let text = text().review();
    let prompt = if moment.fellows.is_empty() {
        text.retry_prompt
    } else {
        text.salvo_retry_prompt
    };
    let place = verdict.read().as_ref().and_then(|Verdict { slips, .. }| {
        let rank = slips.iter().position(|slip| slip.place == moment.step)?;
        Some((text.mistake_of)(rank + 1, slips.len()) + " ")
    });
    place.unwrap_or_default() + prompt
}

fn comment(moment: &Moment, cell: Cell, hit: bool) -> String {
    let (words, text, position) = (text(), text().review(), &moment.chart.position());
    match &moment.insight {
        Insight::Pending => text.analysing.to_owned(),
        Insight::Unavailable => text.other_version.to_owned(),
        Insight::Appraised(appraisal) => words.judgement(Attempt {
            position,
            appraisal,
            cell,
            hit,
        }),
        Insight::Explained(explanation) if explanation.decision.cell != cell => {
            text.shot_differs.to_owned()
        }
        Insight::Explained(explanation) => {
            words.account(explanation, position.untried() - moment.fellows)
        }
    }
}
