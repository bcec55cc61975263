//! Positions to train on. docs/training.md defines them.

mod exercise;
mod generate;

pub use exercise::theme_of;
pub use generate::{Order, generate};
