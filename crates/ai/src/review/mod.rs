//! Marks for a person's shots, and the chance to win. docs/review.md defines each.

mod appraisal;
mod mistake;
mod par;
mod race;
mod remark;
mod salvo;
mod tip;
mod turning_point;
mod verdict;

pub use appraisal::{Appraisal, Cost, Grade, appraise};
pub use mistake::Mistake;
pub use par::Par;
pub use race::Race;
pub use remark::Remark;
pub use salvo::appraise_salvo;
pub use tip::{Slip, Tip};
pub use turning_point::{TurningPoint, turning_point};
pub use verdict::{Attempt, Luck, Verdict, verdict};
