//! What keeps one client from taking what all share.

mod client;
mod gate;
mod pace;

pub use client::Client;
pub use gate::{Gate, Place};
pub use pace::{Pace, Work};

/// A client gets more of a thing only while it holds less than a quarter of what is still free.
/// So one alone stops at a fifth of the whole, and a newcomer gets in until nothing is left.
pub fn is_within_share(client: Client, held: u64, free: u64) -> bool {
    client.is_local() || held.saturating_mul(4) < free
}
