//! Keeps this browser's progress and the server's copy of it merged. docs/copy.md describes it.

mod exchange;
mod keeper;
mod news;
mod round;
#[cfg(test)]
mod tests;
mod world;

pub use self::{
    keeper::{Keeper, Status, provide_copy, use_keeper, use_keeper_if_offered},
    news::News,
    world::{Trouble, check_link},
};
