//! How people hide ships, and what a game's marks say of this hider.

mod bias;
mod habit;
mod hider;
mod mixture;

pub use habit::Habit;
pub(crate) use hider::Family;
pub(crate) use mixture::Mixture;
