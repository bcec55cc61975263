//! The first screen.

mod matches;
mod more_modes;
mod page;
mod rooms;
mod rules_form;

pub use page::Menu;
