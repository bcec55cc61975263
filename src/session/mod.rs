//! What happens by itself, carried in signals. The pure crates decide; this layer gives them the
//! time, the worker and the sockets.

pub mod online;
pub mod play;
mod referees;
mod requests;
pub mod review;
mod today;
pub mod training;

pub use referees::use_has_referee;
pub use today::{follow_the_date, today};
