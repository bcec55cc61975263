//! The levels and the coach.

mod cadet;
mod decision;
mod endgame;
mod expert;
mod midshipman;
mod player;
mod search_set;
mod spots;
mod terms;
mod typical;
mod worth;

pub use decision::{Decision, Explanation, Reason};
pub(crate) use expert::{Evaluation, coach};
pub use player::{Player, STRATEGY, choose, explain};
pub(crate) use spots::beside;
pub use typical::typical_shots;
