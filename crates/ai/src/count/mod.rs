//! The layouts that agree with a position, counted exactly or sampled, and the odds that follow.

mod area;
mod belief;
mod boats;
mod budget;
mod constraints;
mod counts;
mod crowd;
mod dice;
mod lanes;
mod method;
mod odds;
mod placements;
mod sample;
mod sweep;
mod tree;
mod trio;
mod ways;

pub(crate) use area::is_tight;
pub(crate) use belief::Belief;
pub(crate) use budget::Budget;
pub use budget::Megabytes;
pub(crate) use constraints::{Constraints, Draft, ShipCounts, ships_in};
pub(crate) use counts::Counts;
pub use counts::TooLarge;
pub(crate) use crowd::{Ships, layouts};
pub(crate) use dice::Dice;
pub use method::{Count, count, is_possible};
pub use odds::Odds;
pub(crate) use placements::{LENGTHS, PerPlacement, Placements};
pub use ways::Ways;
