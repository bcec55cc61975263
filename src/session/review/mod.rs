//! What the coach makes of positions and of finished games, as the worker answers.

mod admiral;
mod analysis;
mod coach;
mod forecast;
mod key_moments;
mod playback;
mod studies;

pub use admiral::admiral_shots;
pub use analysis::{Analysis, Honesty};
pub use coach::{Insight, appraise, conflict, judge};
pub use forecast::WinChances;
pub use key_moments::{KeyMoment, Significance};
pub use playback::Playback;
pub use studies::Studies;
