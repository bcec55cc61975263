//! A match between two phones. docs/online.md describes the protocol.
//!
//! A [`Room`] is what a phone saves: its keys, its fleet, and what each side has said. A [`Client`]
//! keeps the relays and the [`referee`] up to date with it. Neither has a socket, a clock or any chance of its own, so
//! the same code runs in a browser and in a seeded test.

pub mod crypto;
mod json;
mod net;
mod play;
pub mod queue;
pub mod referee;
mod room;
#[cfg(test)]
mod tests;

pub use crypto::Random;
pub use net::{
    Barrier, Client, Command, Fetched, KIND, Network, Presence, Refereeing, SealedSeat, Search,
    Servers, clock_error, referee_for, relays_for,
};
pub use play::{Foul, Progress};
pub use room::{Countdown, Filing, Friend, Room, Seating};

/// Runs every parser of what comes from outside, for a fuzzer. Encryption would keep it from most.
#[doc(hidden)]
pub fn parse_for_fuzzing(room: &mut Room, text: &str) {
    _ = (
        text.parse::<net::Reply>(),
        text.parse::<queue::News>(),
        text.parse::<queue::Seek>(),
    );
    if let Ok(referee::Reply::To(_, referee::Answer::Page(page))) = text.parse()
        && room.clock().is_some()
    {
        _ = room.take_page(&page, None, 0);
    }
    if let Ok(letter) = serde_json::from_str(text) {
        room.take_friends(&letter, 0);
        room.take_own(&letter, 0);
    }
}
