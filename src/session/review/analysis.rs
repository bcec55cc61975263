//! What `ai` makes of each shot of a finished game, filled in as the worker answers.

use ai::{Grade, Verdict};
use engine::{BySide, Record, Shot, Side};
use leptos::prelude::*;

use super::{
    coach::{Insight, examine, pars, verdict},
    forecast::{WinChances, forecast},
    studies::study,
};
use crate::{
    platform::{clock::now_ms, task::spawn},
    store::Study,
};

/// Answers that nobody is waiting for are shown together, this often: each showing redraws the screen.
const SHOW_EVERY_MS: u64 = 250;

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
    insights: RwSignal<BySide<Vec<Insight>>>,
    /// A person's scores, once all their shots are appraised.
    pub verdicts: BySide<RwSignal<Option<Verdict>>>,
    /// Worked out only where two sides fire.
    pub win_chances: RwSignal<Option<WinChances>>,
}

impl Analysis {
    /// Works through people's shots, the chance to win and the computer's shots, always taking
    /// first the shot that `wanted` names.
    pub fn start(record: Record, wanted: impl Fn() -> Option<(Side, usize)> + 'static) -> Self {
        let insights = BySide::from_fn(|side| {
            let insight = match record.seats().computer(side) {
                Some(computer) if computer.strategy != ai::STRATEGY => Insight::Unavailable,
                _ => Insight::Pending,
            };
            vec![insight; record.shots_by(side).count()]
        });
        let analysis = Self {
            record: StoredValue::new(record.clone()),
            insights: RwSignal::new(insights),
            verdicts: BySide::from_fn(|_| RwSignal::new(None)),
            win_chances: RwSignal::new(None),
        };

        spawn(async move {
            let seats = record.seats();
            let is_person = |side| seats.computer(side).is_none();
            analysis.examine_shots(&record, &is_person, &wanted).await;
            for side in Side::BOTH.into_iter().filter(|&side| is_person(side)) {
                let pars = pars(&record, side).await;
                let insights = analysis.insights.read_untracked()[side].clone();
                analysis.verdicts[side].set(verdict(&record, side, &insights, pars));
            }
            if !seats.is_solo() {
                let meanwhile = async || analysis.examine_shots(&record, &|_| false, &wanted).await;
                let chances = forecast(&record, meanwhile).await;
                analysis.win_chances.set(Some(chances));
            }
            analysis.examine_shots(&record, &|_| true, &wanted).await;
        });
        analysis
    }

    /// Examines the shots of the sides that are due, and any that is wanted on the way.
    async fn examine_shots(
        self,
        record: &Record,
        is_due: &dyn Fn(Side) -> bool,
        wanted: &impl Fn() -> Option<(Side, usize)>,
    ) {
        let mut shown_at = now_ms();
        while let Some((side, index)) = self.next_pending(is_due, wanted()) {
            let salvo = record.salvo_of(side, index);
            let insights = examine(record, side, salvo.clone()).await;
            let is_wanted =
                wanted().is_some_and(|(shown, step)| shown == side && salvo.contains(&step));
            let is_complete = {
                let own = &mut self.insights.write_untracked()[side];
                own[salvo].clone_from_slice(&insights);
                !own.contains(&Insight::Pending)
            };
            if is_wanted || is_complete || now_ms().abs_diff(shown_at) >= SHOW_EVERY_MS {
                shown_at = now_ms();
                self.insights.notify();
            }
        }
    }

    fn next_pending(
        self,
        is_due: &dyn Fn(Side) -> bool,
        wanted: Option<(Side, usize)>,
    ) -> Option<(Side, usize)> {
        let insights = self.insights.read_untracked();
        let due = (Side::BOTH.into_iter().filter(|&side| is_due(side)))
            .flat_map(|side| (0..insights[side].len()).map(move |index| (side, index)));
        wanted
            .into_iter()
            .chain(due)
            .find(|&(side, index)| insights[side].get(index) == Some(&Insight::Pending))
    }

    pub fn record(self) -> Record {
        self.record.get_value()
    }

    /// A side's shot by its place among that side's own.
    pub fn shot(self, side: Side, index: usize) -> Option<Shot> {
        self.record().shots_by(side).nth(index)
    }

    pub fn insight(self, side: Side, index: usize) -> Insight {
        self.insights.read()[side]
            .get(index)
            .cloned()
            .unwrap_or(Insight::Unavailable)
    }

    /// The mark of each of a side's shots that has one.
    pub fn grades(self, side: Side) -> Vec<Option<Grade>> {
        let grade = |(insight, shot): (&Insight, Shot)| match insight {
            Insight::Appraised(appraisal) => Some(appraisal.grade(shot.cell)),
            _ => None,
        };
        let insights = self.insights.read();
        insights[side]
            .iter()
            .zip(self.record().shots_by(side))
            .map(grade)
            .collect()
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

    /// What statistics and training keep of `P1`'s verdict.
    pub fn study(self, verdict: &Verdict) -> Study {
        study(
            &self.record(),
            verdict,
            &self.insights.read_untracked()[Side::P1],
        )
    }

    pub fn honesty(self) -> Honesty {
        let (insights, record) = (self.insights.read(), self.record());
        let mut checks = insights[Side::P2]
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
