//! What the coach makes of positions and of finished games, as the worker answers.

mod analysis;
mod benchmark;
mod coach;
mod forecast;
mod key_moments;
mod playback;
mod studies;

pub use analysis::{Analysis, Honesty};
pub use benchmark::shots_of;
pub use coach::{Insight, appraise, conflict, judge};
pub use forecast::WinChances;
pub use key_moments::{KeyMoment, Significance};
pub use playback::Playback;
pub use studies::Studies;
