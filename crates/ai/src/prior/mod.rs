//! How people hide ships, and what a game's marks say of this hider.

mod bias;
mod habit;
mod hider;
mod mixture;

pub(crate) use bias::from_sides;
pub use habit::Habit;
pub(crate) use mixture::Mixture;
