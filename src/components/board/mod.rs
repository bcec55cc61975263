//! The board. It draws a [`Picture`] in the words that it is given, and reports taps.
//!
//! What is seen and what is touched are apart. The cells hold only names, so a change of the
//! picture lays none of them out, and they keep still while the drawing jolts.

mod board_ref;
mod drawing;
mod effects;
mod frame;
mod grid;
mod layers;
mod picture;
mod sights;
mod sketch;
mod square;

pub use board_ref::{BoardRef, cell_of};
pub use effects::FLIGHT_MS;
pub use grid::Board;
pub use picture::Picture;
pub use sketch::Sketch;
