//! What an operator sees: the log, the metrics and the health check. None of them is given a key,
//! a name, a fleet, a room's id, a push address or a cookie.

mod log;
mod metrics;
mod status;
mod troubles;

pub use log::{LogFormat, start_log};
pub use metrics::METRICS;
pub use status::Status;
pub use troubles::{Failure, Limit, note_failure, note_limit};
