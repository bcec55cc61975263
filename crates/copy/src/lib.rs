//! The copy of a player's progress that a server keeps. docs/copy.md describes it.
//!
//! A copy is a set of [`Line`]s, which phones add in sealed parts and never take away. Each phone
//! remembers what it has seen there in [`Held`], and so sends only what is new. Nothing here has a
//! network, a clock or any chance of its own.

mod held;
mod line;
mod membership;
mod secret;
#[cfg(test)]
mod tests;
pub mod wire;

pub use held::{Haul, Held, Taken};
pub use line::Line;
pub use membership::{Arrival, Key, Membership, Standing, Wish};
pub use secret::{Newer, PART_TEXT_BYTES, Secret};
