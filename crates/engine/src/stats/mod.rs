//! What is kept of finished games.

mod history;
mod ledger;
mod sorted_map;

pub use history::History;
pub use ledger::{Ledger, Opponent, Score};
