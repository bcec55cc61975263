//! Sets of exercises.

mod exercises;
mod set;

pub use exercises::{Exercise, Reply, Source, Task};
pub use set::TrainingSet;
