//! What was wrong with a shot, and the one piece of advice that a match suggests.

use engine::{Cell, Position};

use super::{Appraisal, Attempt, Grade};
use crate::players::beside;

/// Why a shot was marked inaccurate or wasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Fired where no ship could be.
    Wasted,
    /// Searched elsewhere while a hit ship was afloat.
    LeftWounded,
    /// Chose an unlikely neighbour of a hit.
    WrongSide,
    /// Searched right next to known water.
    Crowded,
    /// Searched at low odds elsewhere.
    Unlikely,
}

/// The kind of mistake that cost the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub mistake: Mistake,
    /// How often it was made.
    pub shots: usize,
    /// The place of its dearest case among the attempts.
    pub example: usize,
}

impl Mistake {
    /// `None` for a best or a good shot.
    pub fn of(position: &Position, appraisal: &Appraisal, cell: Cell) -> Option<Self> {
        // The rest of a salvo may be seeing to the hit ships.
        let is_wounded_left = !position.hits().is_empty()
            && (appraisal.choices() == position.untried()
                || (appraisal.likeliest_best())
                    .is_some_and(|best| beside(position.hits()).contains(best)));
        Some(match appraisal.grade(cell) {
            Grade::Best | Grade::Good => return None,
            Grade::Wasted => Self::Wasted,
            Grade::Inaccurate if beside(position.hits()).contains(cell) => Self::WrongSide,
            Grade::Inaccurate if is_wounded_left => Self::LeftWounded,
            Grade::Inaccurate if beside(position.water()).contains(cell) => Self::Crowded,
            Grade::Inaccurate => Self::Unlikely,
        })
    }
}

impl Tip {
    pub(super) fn drawn_from(attempts: &[Attempt]) -> Option<Self> {
        let mistakes: Vec<_> = (attempts.iter().enumerate())
            .filter_map(|(index, attempt)| {
                Some((
                    index,
                    Mistake::of(attempt.position, attempt.appraisal, attempt.cell)?,
                    attempt.cost(),
                ))
            })
            .collect();
        let costs = |kind| {
            mistakes
                .iter()
                .filter(move |&&(_, other, _)| other == kind)
                .map(|&(.., cost)| cost)
        };
        // Of equals `max_by_key` takes the last, so going backwards gives the earliest.
        let &(example, mistake, _) = mistakes
            .iter()
            .rev()
            .max_by_key(|&&(_, kind, cost)| (costs(kind).sum::<u32>(), cost))?;
        Some(Self {
            mistake,
            shots: costs(mistake).count(),
            example,
        })
    }
}
