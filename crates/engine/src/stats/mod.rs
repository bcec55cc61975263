//! What outlives a match: results, the rank, answers to exercises and saved layouts.

mod awards;
mod career;
mod earlier;
mod goals;
mod history;
mod layouts;
mod ledger;
mod row;
mod stamp;
mod totals;
mod training;

pub(crate) use awards::Awards;
pub use career::{Career, Earned, Rank};
pub(crate) use earlier::Earlier;
pub use goals::Aiming;
pub use history::{History, Progress};
pub use layouts::SavedLayouts;
pub use ledger::{Ledger, Score};
pub(crate) use row::Row;
pub use stamp::Stamp;
pub use totals::Opponent;
pub(crate) use totals::{Counted, Totals};
pub use training::{Answer, Theme, Training};
