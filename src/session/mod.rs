//! What happens by itself: the computer's turns, the pauses between phases, the worker's answers.

mod admiral;
mod aim;
mod analysis;
mod coach;
mod computer;
mod exercises;
mod forecast;
mod handover;
mod landing;
mod match_session;
mod online;
mod playback;
mod requests;
mod studies;
mod tickets;
mod today;
mod training_set;

pub use admiral::admiral_shots;
pub use analysis::{Analysis, Honesty};
pub use coach::{Insight, appraise};
pub use exercises::{Exercise, Source};
pub use forecast::WinChances;
pub use match_session::{Session, Stage};
pub use online::{Connection, LiveRoom, Relays, keep_rooms_online, use_online};
pub use playback::Playback;
pub use studies::Studies;
pub use tickets::{new_computer, new_id, new_rematch, new_ticket};
pub use today::{follow_the_date, today};
pub use training_set::TrainingSet;
