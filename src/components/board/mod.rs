//! The board. It draws a [`Picture`], and reports taps.
//!
//! It has three planes, so that a tap redraws little. The drawing is one SVG path for
//! each kind of mark, and an element for each ship. The grid is unseen cells that take taps and
//! keys and carry the names, so they keep still while the drawing jolts. The sights and effects are
//! a few lasting elements that move by transform and opacity alone.

mod board_ref;
mod drawing;
mod effects;
mod fleet_status;
mod frame;
mod grid;
mod layers;
mod picture;
mod ship;
mod sights;
mod sketch;
mod square;
mod which_ship;

pub use board_ref::{BoardRef, cell_of};
pub use effects::FLIGHT_MS;
pub use fleet_status::FleetStatus;
pub use grid::Board;
pub use picture::{Picture, Shape};
pub use ship::{Look, ShipFigure, ShipOnBoard, Silhouette};
pub use sketch::Sketch;
pub use which_ship::WhichShip;
