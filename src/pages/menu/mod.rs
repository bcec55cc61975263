//! The first screen.

mod challenges;
mod list;
mod matches;
mod more_modes;
mod open_link;
mod page;
mod rooms;
mod rules_form;

pub use page::Menu;
