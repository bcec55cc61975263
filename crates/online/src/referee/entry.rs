//! One line of a match's log.

use engine::Side;
use serde::{Deserialize, Serialize};

use super::{Receipt, Tags};
use crate::{
    crypto::{Bytes, hash},
    json::json,
};

/// Only the referee and those who have the invite know it.
pub type BookId = Bytes<16>;

/// The slot after those of the hundred cells.
pub const ENVELOPE: u8 = 100;

/// What a seat does. `after` is how many of the other seat's salvos it knows of: phones also talk
/// without the referee, and then bring its log up to date, each by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// The note is the sealed chart, encrypted for the other player.
    Seal { tags: Tags, note: String },
    /// Takes the keys of a salvo. Only the players know which slot is which cell.
    Fire { slots: Vec<u8>, after: u8 },
    /// Ends the battle there, so that it needs nothing more of the other seat.
    Resign { after: u8 },
    /// Takes the key of the other seat's envelope.
    Open { after: u8 },
    /// Says that the other seat's time ran out when so many shots had been answered.
    Claim { after: u8, shots: u8 },
    /// Says that both players are at the match, so that the live clock may start.
    Here,
    /// Starts the live clock at once. Only strangers may, who can't count on each other's `Here`.
    Start,
    /// Closes a strangers' log from which no key has been taken, so both fleets can serve again.
    CallOff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Side,
    /// In milliseconds, by the referee's clock, which stands while the referee is down.
    pub at: u64,
    pub deed: Deed,
    /// The seat's, of [`Deed::hash`].
    pub signature: Bytes<64>,
    /// For a claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Receipt>,
}

impl Deed {
    pub(crate) fn is_for_strangers(&self) -> bool {
        matches!(self, Self::Start | Self::CallOff)
    }

    /// What a seat signs. With the digest of the log so far, it fits no other place or log.
    pub(crate) fn hash(&self, book: BookId, round: u16, before: Bytes) -> Bytes {
        hash(&json(&("deed", book, round, before, self)))
    }

    /// The slots of the other seat whose keys it takes.
    pub(crate) fn slots(&self) -> &[u8] {
        match self {
            Self::Fire { slots, .. } => slots,
            Self::Open { .. } => &[ENVELOPE],
            _ => &[],
        }
    }
}

impl Entry {
    /// The digest of a log that ends with this entry.
    pub(crate) fn digest(&self, before: Bytes) -> Bytes {
        hash(&json(&(
            "entry",
            before,
            self.seat,
            self.at,
            self.signature,
        )))
    }
}
