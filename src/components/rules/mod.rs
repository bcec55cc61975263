//! The controls of the rules, which the menu and «Свои правила» share.

mod fleet_picker;
mod no_room;

pub use fleet_picker::{FleetChoice, FleetPicker, TouchingSwitch};
pub use no_room::NoRoom;
