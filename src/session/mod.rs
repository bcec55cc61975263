//! What happens by itself: the computer's turns, the pauses between phases, the worker's answers.

mod admiral;
mod aim;
mod analysis;
mod computer;
mod handover;
mod landing;
mod match_session;
mod playback;
mod requests;
mod tickets;
mod today;

pub use admiral::admiral_shots;
pub use analysis::{Analysis, Honesty, Insight};
pub use match_session::{Session, Stage};
pub use playback::Playback;
pub use tickets::{new_computer, new_id, new_rematch, new_ticket};
pub use today::{follow_the_date, today};
