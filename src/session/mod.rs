//! What happens by itself, carried in signals. The pure crates decide; this layer gives them the
//! time, the worker and the sockets.

pub mod copy;
mod on_demand;
pub mod online;
pub mod play;
mod requests;
pub mod review;
mod site;
mod today;
pub mod training;

pub use site::{follow_the_site, use_site};
pub use today::{follow_the_date, today};
