//! A screen for each route and for each phase of a match.

mod bad_link;
mod battle;
mod cast;
mod challenge;
mod cover;
mod daily;
mod help;
mod hunt;
mod menu;
mod phases;
mod placement;
mod preferences;
mod review;
mod rules_form;
mod stats;
mod summary;

pub use challenge::Challenge;
pub use daily::Daily;
pub use help::Help;
pub use hunt::Hunt;
pub use menu::Menu;
pub use phases::Play;
pub use preferences::Preferences;
pub use review::Review;
pub use stats::Stats;
