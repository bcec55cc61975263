//! The parts that several screens are made of: props in, events out. None of them reads the store.
//! A part of one page lives with that page.

mod badges;
mod board;
mod controls;
mod figures;
mod rules;
mod screen;
mod voyage;

pub use self::{badges::*, board::*, controls::*, figures::*, rules::*, screen::*, voyage::*};
