//! A match between two phones. docs/online.md describes the protocol.
//!
//! A [`Room`] is what a phone saves: its keys, its fleet, and what each side has said. A [`Client`]
//! keeps the relays up to date with it. Neither has a socket, a clock or any chance of its own, so
//! the same code runs in a browser and in a seeded test.

mod crypto;
mod json;
mod net;
mod play;
pub mod referee;
mod room;
#[cfg(test)]
mod tests;

pub use crypto::Random;
pub use net::{
    Barrier, Client, Command, Fetched, KIND, Network, Presence, SealedSeat, clock_error,
    listed_relays, relays_for,
};
pub use play::{Foul, Progress};
pub use room::{Filing, Friend, Room, Seating};

/// Runs every parser of what comes from outside, for a fuzzer. Encryption would keep it from most.
#[doc(hidden)]
pub fn parse_for_fuzzing(room: &mut Room, text: &str) {
    _ = text.parse::<net::Reply>();
    if let Ok(letter) = serde_json::from_str(text) {
        room.take_friends(&letter, 0);
        room.take_own(&letter, 0);
    }
}
