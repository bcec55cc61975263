//! Marks for a person's shots. docs/review.md defines each score.

mod appraisal;
mod salvo;
mod tip;
mod verdict;

pub use appraisal::{Appraisal, Grade, appraise};
pub use salvo::appraise_salvo;
pub use tip::{Mistake, Tip};
pub use verdict::{Attempt, Verdict, verdict};
