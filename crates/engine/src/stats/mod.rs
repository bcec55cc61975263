//! What is kept of finished games, and of exercises.

mod history;
mod ledger;
mod sorted_map;
mod training;

pub use history::History;
pub use ledger::{Ledger, Opponent, Score};
pub use training::{Answer, Theme, Training};
