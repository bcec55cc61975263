//! The board. It draws a [`Picture`] in the words that it is given, and reports taps.

mod board_ref;
mod frame;
mod grid;
mod picture;
mod sketch;
mod square;

pub use board_ref::BoardRef;
pub use grid::Board;
pub use picture::Picture;
pub use sketch::Sketch;
