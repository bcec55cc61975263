//! Positions to train on. docs/review.md describes them.

mod example;
mod exercise;
mod generate;

pub use example::Example;
pub use exercise::theme_of;
pub use generate::{Order, generate};
