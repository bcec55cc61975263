//! Sets of exercises.

mod exercises;
mod set;

pub use exercises::{Exercise, Source};
pub use set::TrainingSet;
