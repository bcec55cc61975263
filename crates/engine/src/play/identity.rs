//! What tells people apart, and duels, whatever their names and their fleets are.

use serde::{Deserialize, Serialize};

/// Short enough for a link, and below any game's id.
const MASK: u64 = (1 << 48) - 1;

/// A browser's owner. It is drawn once, and goes only into sealed letters and into duels' links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Person(pub u64);

/// One sending of a fleet. The same fleet sent again has another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelId(pub u64);

impl Person {
    /// Stands for everyone who is met through the queue. No browser draws it.
    pub const STRANGER: Self = Self(MASK + 1);

    pub fn drawn(random: u64) -> Self {
        Self(random & MASK)
    }
}

impl DuelId {
    pub fn drawn(random: u64) -> Self {
        Self(random & MASK)
    }
}

/// Whom a link is from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sender {
    /// Links had none before their version `d2`.
    pub person: Option<Person>,
    pub name: String,
}
