//! What happens by itself: the computer's turns, the pauses between phases, the worker's answers.

mod admiral;
mod analysis;
mod computer;
mod match_session;
mod playback;
mod requests;
mod tap_guard;
mod tickets;

pub use admiral::admiral_shots;
pub use analysis::{Analysis, Honesty, Insight};
pub use match_session::{Session, Stage};
pub use playback::Playback;
pub use tap_guard::TapGuard;
pub use tickets::{new_id, new_ticket, today};
