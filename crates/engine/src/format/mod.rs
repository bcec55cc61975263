//! Everything that is stored, exported or shared. docs/formats.md describes it.
//!
//! A reader takes every version so far. A writer takes the oldest that can hold the value, so that
//! older releases can open all that they could have played.

mod challenge;
mod damage;
mod game;
mod hash;
mod history;
mod json;
mod layouts;
pub mod link;
mod position;
mod rules;
pub mod save;
mod seats;
mod training;
mod turns;

pub use layouts::SavedLayouts;
