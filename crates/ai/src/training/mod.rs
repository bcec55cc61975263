//! Positions to train on. docs/review.md describes them.

mod exercise;
mod generate;

pub use exercise::theme_of;
pub use generate::{Order, generate};
