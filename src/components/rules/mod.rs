//! The controls of the rules, which their page and the free board share.

mod fleet_picker;
mod no_room;

pub use fleet_picker::{FleetChoice, FleetPicker, TouchingSwitch};
pub use no_room::NoRoom;
