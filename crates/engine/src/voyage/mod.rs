//! «Поход»: a row of battles, each against a squadron. data/voyage.json says what each is made of.

mod search;
mod squadron;

pub use search::{Gunner, Route, Search};
pub use squadron::{Goal, Orders, Squadron};
