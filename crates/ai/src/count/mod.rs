//! The layouts that agree with a position, counted exactly or sampled, and the odds that follow.

mod area;
mod belief;
mod boats;
mod budget;
mod conflict;
mod constraints;
mod counts;
mod crowd;
mod dice;
mod lanes;
mod list;
mod method;
mod odds;
mod placements;
mod sample;
mod sweep;
mod tree;
mod trio;
mod ways;

pub(crate) use area::is_tight;
pub(crate) use belief::{Belief, Unfound};
pub(crate) use budget::Budget;
pub use budget::Megabytes;
pub use conflict::conflict;
pub(crate) use constraints::{Constraints, ShipCounts, ships_in};
pub(crate) use counts::Counts;
pub use counts::TooLarge;
pub(crate) use crowd::{Ships, layouts};
pub(crate) use dice::Dice;
pub(crate) use list::every_layout;
pub use method::{Count, count, is_possible};
pub use odds::Odds;
pub(crate) use placements::{LENGTHS, PerPlacement, Placements};
pub use ways::Ways;
