//! The screens of a match. Each is handed what it may show and do; only the summary gets the
//! game itself, once it is over.

mod battle;
mod cover;
mod match_screen;
mod placement;
mod summary;
mod switch;

pub use placement::Placement;
pub use summary::{Summary, VersusAdmiral};
pub use switch::Phases;
