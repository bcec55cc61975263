//! How long a fleet lasts, and how to hide it better. docs/review.md describes the hunts.
//!
//! This is the one part of the crate that is given a layout. No player uses it.

mod flaw;
mod hunts;
mod offer;
mod trial;
mod two_fleets;

pub use flaw::Flaw;
pub use hunts::{Hunts, par};
pub use offer::better_layout;
pub use trial::{Gain, Trial};
pub use two_fleets::TwoFleets;
