//! What outlives a match: results, answers to exercises and saved layouts.

mod earlier;
mod history;
mod layouts;
mod ledger;
mod totals;
mod training;

pub(crate) use earlier::Earlier;
pub use history::History;
pub use layouts::SavedLayouts;
pub use ledger::{Ledger, Score};
pub use totals::Opponent;
pub(crate) use totals::{Counted, Totals};
pub use training::{Answer, Theme, Training};
