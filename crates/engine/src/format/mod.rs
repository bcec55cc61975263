//! Everything that is stored, exported or shared. docs/formats.md describes it.
//!
//! A writer writes the newest version, and a reader takes every version so far.

mod challenge;
mod damage;
mod draft;
mod entry;
mod game;
mod hash;
mod history;
mod layouts;
mod ledger;
pub mod link;
mod plain;
mod position;
mod rival;
mod rules;
pub mod save;
mod seats;
mod training;
mod turns;

pub use game::Outline;
