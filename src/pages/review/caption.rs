//! What the replay says of the shot on the board.

use ai::{Attempt, Verdict};
use engine::{Cell, Firing, Record, Side};
use leptos::prelude::*;

use super::moment::Moment;
use crate::{
    components::{Crossings, chip},
    session::review::Insight,
    text::{self, t},
};

#[component]
pub(super) fn Caption(
    record: Record,
    side: Side,
    moment: Memo<Moment>,
    verdict: RwSignal<Option<Verdict>>,
    /// If they are drawn, their counts take the place of the comment.
    crossings: Memo<Option<Crossings>>,
) -> impl IntoView {
    let total = record.shots_by(side).count();
    let contents = move || {
        let moment = moment.read();
        let number = text::step_of(moment.step, total);
        let (heading, sentence) = match (moment.shot, moment.probe) {
            (None, _) if total == 0 => (number, String::new()),
            (None, _) => (number, t!("review-replay-hint")),
            (Some(_), None) if moment.is_retrying => (number, retry_prompt(&moment, verdict)),
            (Some(shot), Some(cell)) if moment.is_retrying => (
                if cell == shot.cell {
                    t!("review-same-again", cell = text::cell(cell))
                } else {
                    t!(
                        "review-instead-of",
                        new = text::cell(cell),
                        old = text::cell(shot.cell)
                    )
                },
                comment(&moment, cell, false),
            ),
            (Some(shot), probe) => (
                t!(
                    "review-shot-with-result",
                    number = moment.step + 1,
                    all = total,
                    shot = text::shot(shot)
                ),
                match probe.zip(moment.insight.odds()) {
                    Some((cell, odds)) => text::chance_at(odds, cell),
                    None => comment(&moment, shot.cell, shot.outcome.is_hit()),
                },
            ),
        };
        let salvo = (record.salvos(side).enumerate())
            .find(|(_, salvo)| salvo.contains(&moment.step))
            .filter(|_| record.rules().firing == Firing::Salvo)
            .map(|(index, shots)| match shots.len() {
                1 => t!("review-salvo-of-one", number = index + 1),
                _ => t!(
                    "review-salvo-of",
                    number = index + 1,
                    first = shots.start + 1,
                    last = shots.end
                ),
            });
        let grade = match (&moment.insight, moment.cell()) {
            (Insight::Appraised(appraisal), Some(cell)) => Some(appraisal.grade(cell)),
            _ => None,
        };
        let chip = grade.map(|grade| chip(grade, text::grade(grade)));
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
    };
    view! {
        <div class="shot-caption" role="status" tabindex="0">
            {contents}
        </div>
    }
}

fn retry_prompt(moment: &Moment, verdict: RwSignal<Option<Verdict>>) -> String {
    let prompt = if moment.fellows.is_empty() {
        t!("review-retry-prompt")
    } else {
        t!("review-salvo-retry-prompt")
    };
    let place = verdict.read().as_ref().and_then(|Verdict { slips, .. }| {
        let rank = slips.iter().position(|slip| slip.place == moment.step)?;
        Some(t!(
            "review-mistake-of",
            number = rank + 1,
            all = slips.len()
        ))
    });
    text::sentences(place.into_iter().chain([prompt]))
}

fn comment(moment: &Moment, cell: Cell, hit: bool) -> String {
    let position = &moment.chart.position();
    match &moment.insight {
        Insight::Pending => t!("review-analysing"),
        Insight::Unavailable => t!("review-other-version"),
        Insight::Appraised(appraisal) => text::judgement(Attempt {
            position,
            appraisal,
            cell,
            hit,
        }),
        Insight::Explained(explanation) if explanation.decision.cell != cell => {
            t!("review-shot-differs")
        }
        Insight::Explained(explanation) => text::account(explanation),
    }
}
