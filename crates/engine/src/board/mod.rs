//! Cells, sets of cells and ships. They know no rules.

mod cell;
mod cells;
mod ship;

pub use cell::{Cell, CellError};
pub use cells::Cells;
pub use ship::{Heading, Ship, ShipError};
