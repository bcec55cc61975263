//! Players' copies of their progress.

mod browsers;
mod data;
// Other systems have only one address of loopback.
#[cfg(target_os = "linux")]
mod limits;
mod owner;
mod parts;
