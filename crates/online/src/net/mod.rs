//! Nostr relays as mailboxes.

mod client;
mod connection;
mod event;
mod inbox;
mod relays;

pub use client::{Client, Command, Network};
pub use event::{KIND, Reply};
pub use inbox::Presence;
#[cfg(test)]
pub use inbox::{Inbox, Posted, guest_tag};
pub use relays::{listed_relays, relays_for};
