//! The battle, as one side sees it.

mod aim;
mod banner;
mod commentary;
mod cues;
mod feedback;
mod hint;
mod pencil;
mod pictures;
mod report;
mod score;
mod screen;
mod sizes;
#[cfg(test)]
mod tests;

pub use screen::{Answering, Battle};
