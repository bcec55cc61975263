//! Placing a fleet.

mod desk;
mod dock;
mod drag;
mod editor;
mod name_field;
mod saved;
mod screen;
mod trial;

pub use self::{
    name_field::{NameField, OwnNameField},
    screen::{Placement, Placer},
};
