//! The screens of a match. Each is handed what it may show and do; only the summary gets the
//! game itself, once it is over.

mod battle;
mod cover;
mod match_screen;
mod placement;
mod summary;
mod switch;

pub use battle::Answering;
pub use match_screen::MatchScreen;
pub use placement::{OwnNameField, Placement};
pub use summary::{RemoteSummary, RemoteSummaryProps, Summary, VersusAdmiral, admirals_result};
pub use switch::{Phases, Tutor};
