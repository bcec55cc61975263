//! The battle, as one side sees it.

mod aim;
mod alarm;
mod banner;
mod commentary;
mod cues;
mod feedback;
mod finger;
mod hint;
mod own_board;
mod pictures;
mod report;
mod score;
mod screen;
mod sizes;
#[cfg(test)]
mod tests;

pub use screen::{Answering, Battle};
