//! The levels, the squadrons and the coach.

mod cadet;
mod decision;
mod endgame;
mod expert;
mod midshipman;
mod outlook;
mod patrol;
mod plan;
mod player;
mod playout;
mod question;
mod reasons;
mod salvo;
mod search_set;
mod search_use;
mod spots;
mod supposition;
mod suspicion;
mod terms;
mod typical;
mod worth;

pub use decision::{Decision, Explanation, Reason};
pub(crate) use expert::evaluate;
pub(crate) use outlook::Outlook;
pub use player::{Player, STRATEGY};
pub(crate) use playout::Playout;
pub use question::{Question, choose, explain};
pub(crate) use salvo::{choose as choose_salvo, worth_beside};
pub use search_use::SearchUse;
pub(crate) use supposition::Supposition;
pub(crate) use terms::Terms;
pub use typical::typical_shots;
pub(crate) use worth::{PerCell, worth};
