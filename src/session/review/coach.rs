//! What `ai` makes of a position, of a salvo and of a side's shots.

use std::ops::Range;

use ai::{Appraisal, Attempt, Explanation, Odds, Par, Question, Verdict};
use engine::{Cells, Chart, Position, Record, Side};
use worker::{Appraise, Doubt, Explain, Foresee};

use crate::session::requests::ask;

#[derive(Clone, PartialEq)]
pub enum Insight {
    Pending,
    /// A person's shot: the true odds before it, or before its salvo.
    Appraised(Box<Appraisal>),
    /// The computer's shot, recomputed from its chart alone.
    Explained(Explanation),
    /// A shot by another version of the computer's strategy.
    Unavailable,
}

impl Insight {
    /// The odds that the shooter had, if any were used or worked out.
    pub fn odds(&self) -> Option<&Odds> {
        match self {
            Self::Appraised(appraisal) => Some(appraisal.odds()),
            Self::Explained(explanation) => explanation.odds.as_ref(),
            Self::Pending | Self::Unavailable => None,
        }
    }
}

/// What a single shot at each cell costs. `None` for a finished or impossible position.
pub async fn appraise(position: Position) -> Option<Appraisal> {
    let any_cell = position.untried().first()?;
    ask(Appraise(position, any_cell.into(), None)).await?.pop()
}

/// The marks that no fleet can give together, if there are any.
pub async fn conflict(chart: Chart) -> Option<Cells> {
    ask(Doubt(chart)).await
}

/// A person's scores, from nothing but the record. `None` if they fired no shot.
pub async fn judge(record: &Record, side: Side) -> Option<Verdict> {
    let insights = examine_all(record, side).await;
    verdict(record, side, &insights, pars(record, side).await)
}

pub(super) async fn examine_all(record: &Record, side: Side) -> Vec<Insight> {
    let mut insights = Vec::new();
    for salvo in record.salvos(side) {
        insights.extend(examine(record, side, salvo).await);
    }
    insights
}

/// The par before a side's first shot and after its last, in salvos as large as it had. It is
/// that of a random fleet, so a squadron's has none.
pub(super) async fn pars(record: &Record, side: Side) -> Option<[Par; 2]> {
    if record.seats().squadron().is_some() {
        return None;
    }
    let salvos: Vec<_> = record.salvos(side).map(|salvo| salvo.len() as u8).collect();
    let last = vec![*salvos.last()?];
    let start = ask(Foresee(record.chart_after(side, 0).position(), salvos)).await?;
    Some([
        start,
        ask(Foresee(record.chart(side).position(), last)).await?,
    ])
}

/// An insight for each shot of a salvo, all from the position before it.
pub(super) async fn examine(record: &Record, side: Side, salvo: Range<usize>) -> Vec<Insight> {
    let position = record.chart_after(side, salvo.start).position();
    let shots = record.shots_by(side).take(salvo.end).skip(salvo.start);
    let cells: Cells = shots.map(|shot| shot.cell).collect();
    let hiding = record.seats().squadron().map(|it| it.orders().hiding);
    let insights = match record.seats().computer(side) {
        Some(computer) => {
            let turn = Question {
                player: computer.foe.into(),
                plan: computer.plan,
                shots: cells.len(),
                position,
            };
            (ask(Explain(turn)).await).and_then(|recomputed| explained(cells, &recomputed))
        }
        None => (ask(Appraise(position, cells, hiding)).await).map(|appraisals| {
            appraisals
                .into_iter()
                .map(Box::new)
                .map(Insight::Appraised)
                .collect()
        }),
    };
    let mut insights = insights.unwrap_or_default();
    insights.resize(salvo.len(), Insight::Unavailable);
    insights
}

/// Pairs cells with their explanations. A cell that the computer would not have fired at gets that
/// of one which it would have, so that it alone is in doubt.
fn explained(cells: Cells, recomputed: &[Explanation]) -> Option<Vec<Insight>> {
    let unfired = (recomputed.iter()).find(|shot| !cells.contains(shot.decision.cell));
    let insight = |cell| {
        let same = recomputed.iter().find(|shot| shot.decision.cell == cell);
        same.or(unfired).cloned().map(Insight::Explained)
    };
    cells.iter().map(insight).collect()
}

/// A person's scores, if all their shots are appraised.
pub(super) fn verdict(
    record: &Record,
    side: Side,
    insights: &[Insight],
    pars: Option<[Par; 2]>,
) -> Option<Verdict> {
    let appraisals = insights.iter().map(|insight| match insight {
        Insight::Appraised(appraisal) => Some(appraisal),
        _ => None,
    });
    let appraisals = appraisals
        .collect::<Option<Vec<_>>>()
        .filter(|all| !all.is_empty())?;
    let positions: Vec<_> = (0..appraisals.len())
        .map(|index| record.chart_before(side, index).position())
        .collect();
    let attempts: Vec<_> = (record.shots_by(side).zip(&positions).zip(appraisals))
        .map(|((shot, position), appraisal)| Attempt {
            position,
            appraisal,
            cell: shot.cell,
            hit: shot.outcome.is_hit(),
        })
        .collect();
    Some(ai::verdict(&attempts, pars))
}
