//! The player's latest games, as the coach sees them. Each is studied once, in the worker.

use ai::{Slip, Verdict};
use engine::{Firing, Record, Side};
use leptos::prelude::*;

use super::coach::{Insight, examine_all, verdict};
use crate::{
    platform::task::spawn,
    store::{Store, StudiedSlip, Study, use_store},
};

/// So many games are studied, of so many of the latest: those for two are not the player's own.
const GAMES_STUDIED: usize = 20;
const GAMES_SEARCHED: usize = 100;

#[derive(Clone, Copy)]
pub struct Studies(RwSignal<Vec<(Record, Option<Study>)>>);

impl Studies {
    /// Those in the cache are there at once. The others follow, the latest first.
    pub fn start() -> Self {
        let Store {
            archive,
            studies: cache,
            ..
        } = use_store();
        let ids = untrack(|| archive.ids()).into_iter().take(GAMES_SEARCHED);
        let games: Vec<_> = (ids.filter_map(|id| Some((id, archive.game(id)?.record()?))))
            .filter(|(_, record)| !record.seats().is_shared() && record.tally(Side::P1).shots > 0)
            .take(GAMES_STUDIED)
            .collect();
        let cached = |(id, record): &(u64, Record)| (record.clone(), cache.get(*id));
        let studies = RwSignal::new(games.iter().map(cached).collect::<Vec<_>>());
        spawn(async move {
            for (place, (id, record)) in games.iter().enumerate() {
                if studies.read_untracked()[place].1.is_none()
                    && let Some(study) = study_anew(record).await
                {
                    cache.put(*id, study.clone());
                    studies.write()[place].1 = Some(study);
                }
            }
        });
        Self(studies)
    }

    /// The games that have been studied so far, the latest first. Tracked.
    pub fn ready(self) -> Vec<(Record, Study)> {
        let studies = self.0.get().into_iter();
        studies
            .filter_map(|(record, study)| Some((record, study?)))
            .collect()
    }

    /// Tracked.
    pub fn is_complete(self) -> bool {
        self.0.read().iter().all(|(_, study)| study.is_some())
    }
}

async fn study_anew(record: &Record) -> Option<Study> {
    let insights = examine_all(record, Side::P1).await;
    Some(study(
        record,
        &verdict(record, Side::P1, &insights, None)?,
        &insights,
    ))
}

pub(super) fn study(record: &Record, verdict: &Verdict, insights: &[Insight]) -> Study {
    let slip = |&Slip { place, mistake, .. }: &Slip| {
        let Insight::Appraised(appraisal) = insights.get(place)? else {
            return None;
        };
        let position = record.chart_before(Side::P1, place).position();
        Some(StudiedSlip {
            place,
            mistake,
            theme: ai::theme_of(&position, appraisal),
            // An exercise lacks the rest of a salvo, and a squadron's habit.
            is_exercise: record.rules().firing != Firing::Salvo
                && record.seats().squadron().is_none()
                && appraisal.can_be_set(),
        })
    };
    Study {
        skill: verdict.skill,
        slips: verdict.slips.iter().filter_map(slip).collect(),
    }
}
