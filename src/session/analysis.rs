//! What `ai` makes of each shot of a finished game, filled in as the worker answers.

use std::ops::Range;

use ai::{Appraisal, Attempt, Explanation, Grade, Odds, Turn, Verdict};
use engine::{Cells, Record, Shot, Side};
use leptos::prelude::*;
use worker::{Appraise, Explain};

use super::requests::ask;
use crate::platform::task::spawn;

#[derive(Clone, PartialEq)]
pub enum Insight {
    Pending,
    /// A person's shot: the true odds before it, or before its salvo.
    Appraised(Appraisal),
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

/// The result of recomputing the computer's shots.
#[derive(Clone, Copy, PartialEq)]
pub enum Honesty {
    Checking,
    Confirmed,
    /// The first shot that this computer would not have made.
    Differs(usize),
    OtherVersion,
}

#[derive(Clone, Copy)]
pub struct Analysis {
    record: StoredValue<Record>,
    insights: RwSignal<[Vec<Insight>; 2]>,
}

impl Analysis {
    /// Works through every shot, always taking first the one that `wanted` names.
    pub fn start(record: Record, wanted: impl Fn() -> Option<(Side, usize)> + 'static) -> Self {
        let insights = Side::BOTH.map(|side| {
            let insight = match record.seats().computer(side) {
                Some(computer) if computer.strategy != ai::STRATEGY => Insight::Unavailable,
                _ => Insight::Pending,
            };
            vec![insight; record.shots_by(side).count()]
        });
        let analysis = Self {
            record: StoredValue::new(record.clone()),
            insights: RwSignal::new(insights),
        };

        spawn(async move {
            while let Some((side, index)) = analysis.next_pending(wanted()) {
                let salvo = record.salvo_of(side, index);
                let insights = examine(&record, side, salvo.clone()).await;
                analysis.insights.write()[side.index()][salvo].clone_from_slice(&insights);
            }
        });
        analysis
    }

    /// The player's skill in a game, with no need of the other side's shots.
    pub async fn skill_in(record: &Record) -> Option<u8> {
        let mut insights = Vec::new();
        for salvo in record.salvos(Side::P1) {
            insights.extend(examine(record, Side::P1, salvo).await);
        }
        Some(verdict(record, Side::P1, &insights)?.skill)
    }

    fn next_pending(self, wanted: Option<(Side, usize)>) -> Option<(Side, usize)> {
        let insights = self.insights.read_untracked();
        let all = Side::ALL
            .iter()
            .flat_map(|&side| (0..insights[side.index()].len()).map(move |index| (side, index)));
        wanted
            .into_iter()
            .chain(all)
            .find(|&(side, index)| insights[side.index()].get(index) == Some(&Insight::Pending))
    }

    pub fn record(self) -> Record {
        self.record.get_value()
    }

    /// A side's shot by its place among that side's own.
    pub fn shot(self, side: Side, index: usize) -> Option<Shot> {
        self.record().shots_by(side).nth(index)
    }

    pub fn insight(self, side: Side, index: usize) -> Insight {
        self.insights.read()[side.index()]
            .get(index)
            .cloned()
            .unwrap_or(Insight::Unavailable)
    }

    pub fn grade(self, side: Side, index: usize) -> Option<Grade> {
        match self.insights.read()[side.index()].get(index)? {
            Insight::Appraised(appraisal) => Some(appraisal.grade(self.shot(side, index)?.cell)),
            _ => None,
        }
    }

    /// How many shots have been examined, and how many there are.
    pub fn progress(self) -> (usize, usize) {
        let insights = self.insights.read();
        let all = insights.iter().flatten();
        (
            all.clone()
                .filter(|insight| **insight != Insight::Pending)
                .count(),
            all.count(),
        )
    }

    /// A person's scores, once all their shots are appraised.
    pub fn verdict(self, side: Side) -> Option<Verdict> {
        verdict(&self.record(), side, &self.insights.read()[side.index()])
    }

    pub fn honesty(self) -> Honesty {
        let (insights, record) = (self.insights.read(), self.record());
        let mut checks = insights[Side::P2.index()]
            .iter()
            .zip(record.shots_by(Side::P2))
            .enumerate();
        let first_doubt = checks.find_map(|(index, (insight, shot))| match insight {
            Insight::Explained(explanation) if explanation.decision.cell == shot.cell => None,
            Insight::Explained(_) | Insight::Appraised(_) => Some(Honesty::Differs(index)),
            Insight::Pending => Some(Honesty::Checking),
            Insight::Unavailable => Some(Honesty::OtherVersion),
        });
        first_doubt.unwrap_or(Honesty::Confirmed)
    }
}

/// An insight for each shot of a salvo, all from the position before it.
async fn examine(record: &Record, side: Side, salvo: Range<usize>) -> Vec<Insight> {
    let position = record.chart_after(side, salvo.start).position();
    let shots = record.shots_by(side).take(salvo.end).skip(salvo.start);
    let cells: Cells = shots.map(|shot| shot.cell).collect();
    let insights = match record.seats().computer(side) {
        Some(computer) => {
            let turn = Turn {
                player: computer.level.into(),
                plan: computer.plan,
                shots: cells.len(),
                position,
            };
            (ask(Explain(turn)).await).and_then(|recomputed| explained(cells, &recomputed))
        }
        None => (ask(Appraise(position, cells)).await)
            .map(|appraisals| appraisals.into_iter().map(Insight::Appraised).collect()),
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

fn verdict(record: &Record, side: Side, insights: &[Insight]) -> Option<Verdict> {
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
    Some(ai::verdict(&attempts))
}
