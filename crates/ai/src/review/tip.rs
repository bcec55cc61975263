//! The one piece of advice that a match suggests.

use serde::{Deserialize, Serialize};

use super::{Attempt, Grade};
use crate::spots::beside;

/// The kind of mistake that cost the most. `shots` is how often it was made, and `example` is the
/// place of its dearest case among the attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
    /// Fired where no ship could be.
    Wasted { shots: u8, example: usize },
    /// Searched elsewhere while a hit ship was afloat.
    LeftWounded { shots: u8, example: usize },
    /// Chose an unlikely neighbour of a hit.
    WrongSide { shots: u8, example: usize },
    /// Searched right next to known water.
    Crowded { shots: u8, example: usize },
    /// Searched at low odds elsewhere.
    Unlikely { shots: u8, example: usize },
    /// Every shot was best or good.
    Flawless,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mistake {
    Wasted,
    LeftWounded,
    WrongSide,
    Crowded,
    Unlikely,
}

impl Tip {
    pub(super) fn drawn_from(attempts: &[Attempt]) -> Self {
        let mistakes: Vec<_> = attempts
            .iter()
            .map(|attempt| (Mistake::of(attempt), attempt.cost()))
            .collect();
        let alike = |kind| {
            mistakes
                .iter()
                .filter(move |&&(other, _)| other == Some(kind))
        };
        let dearest = (mistakes.iter().enumerate().rev())
            .filter_map(|(index, &(kind, cost))| Some((index, kind?, cost)))
            .max_by_key(|&(_, kind, cost)| (alike(kind).map(|(_, cost)| cost).sum::<u32>(), cost));
        let Some((example, kind, _)) = dearest else {
            return Self::Flawless;
        };
        let shots = u8::try_from(alike(kind).count()).unwrap_or(u8::MAX);
        match kind {
            Mistake::Wasted => Self::Wasted { shots, example },
            Mistake::LeftWounded => Self::LeftWounded { shots, example },
            Mistake::WrongSide => Self::WrongSide { shots, example },
            Mistake::Crowded => Self::Crowded { shots, example },
            Mistake::Unlikely => Self::Unlikely { shots, example },
        }
    }
}

impl Mistake {
    fn of(attempt: &Attempt) -> Option<Self> {
        let Attempt { position, cell, .. } = *attempt;
        Some(match attempt.appraisal.grade(cell) {
            Grade::Best | Grade::Good => return None,
            Grade::Wasted => Self::Wasted,
            Grade::Inaccurate if beside(position.hits()).contains(cell) => Self::WrongSide,
            Grade::Inaccurate if !position.hits().is_empty() => Self::LeftWounded,
            Grade::Inaccurate if beside(position.water()).contains(cell) => Self::Crowded,
            Grade::Inaccurate => Self::Unlikely,
        })
    }
}
