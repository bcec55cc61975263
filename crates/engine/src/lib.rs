//! The rules of Battleship, free of any interface.

mod cell;
mod cells;
mod chart;
mod layout;
mod named;
mod position;
mod rules;
mod ship;

pub use cell::Cell;
pub use cells::Cells;
pub use chart::{Chart, Mark, Outcome};
pub use layout::{Edit, Layout, LayoutError};
pub use position::{Position, PositionError};
pub use rules::{Fleet, Level, Rules, Spacing};
pub use ship::{Heading, Ship};
