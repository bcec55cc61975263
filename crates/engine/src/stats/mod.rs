//! What is kept of finished games, and of exercises.

mod history;
mod ledger;
mod training;

pub use history::History;
pub use ledger::{Ledger, Opponent, Score};
pub use training::{Answer, Theme, Training};
