//! What the coach makes of positions and of finished games, as the worker answers.

mod admiral;
mod analysis;
mod coach;
mod forecast;
mod playback;
mod studies;

pub use admiral::admiral_shots;
pub use analysis::{Analysis, Honesty};
pub use coach::{Insight, appraise};
pub use forecast::WinChances;
pub use playback::Playback;
pub use studies::Studies;
