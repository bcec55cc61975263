//! A screen for each route and for each phase of a match.

mod bad_link;
mod battle;
mod cast;
mod challenge;
mod cover;
mod daily;
mod form;
mod help;
mod hunt;
mod later;
mod menu;
mod phases;
mod placement;
mod preferences;
mod review;
mod rules_form;
mod stats;
mod summary;
mod versus_admiral;

pub use daily::Daily;
pub use hunt::Hunt;
pub use later::later;
pub use menu::Menu;
pub use phases::Play;
