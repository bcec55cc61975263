//! One page for each route. None imports another.

mod analysis;
mod calendar;
mod challenge;
mod daily;
mod help;
mod house_rules;
mod menu;
mod online;
mod paper;
mod play;
mod practice;
mod received_challenge;
mod review;
mod settings;
mod stats;
mod summary;
mod training;

pub use analysis::FreeBoard;
pub use calendar::Calendar;
pub use challenge::Challenge;
pub use daily::Daily;
pub use help::Help;
pub use house_rules::HouseRules;
pub use menu::Menu;
pub use online::{Online, OnlineNews};
pub use paper::Paper;
pub use play::Play;
pub use practice::Practice;
pub use received_challenge::ReceivedChallenge;
pub use review::Review;
pub use settings::Settings;
pub use stats::Stats;
pub use summary::Summary;
pub use training::Training;
