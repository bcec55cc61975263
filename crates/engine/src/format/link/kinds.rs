//! What a link can carry.

use crate::{
    play::{Clock, Day, DuelId, Record, Sender},
    rules::{FleetError, Layout, Rules},
};

/// What the fragment of an address carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A finished game, without names.
    Review(Record),
    /// A fleet to sink, from nobody in particular.
    Challenge(Layout),
    Duel(Duel),
    Invite(Invite),
    /// All that one side knows of an online match, as it is saved. Only earlier releases made these.
    Seat(String),
    /// The same, sealed. Its key waits on a relay until the link is used.
    SealedSeat(Vec<u8>),
    /// The secret of the copy that a server keeps of a player's progress.
    Copy([u8; 16]),
}

/// A challenge with its sender's name. Each of a duel's three links is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub sender: Sender,
    /// That of the sender's fleet. A score has none, and nor has `d1`.
    pub id: Option<DuelId>,
    /// That of the fleet which the result is against.
    pub answers: Option<DuelId>,
    /// The sender's fleet.
    pub layout: Layout,
    /// How the sender sank the receiver's fleet, once they have.
    pub result: Option<Record>,
    /// Whether the receiver has sunk this fleet already, so that the result ends the duel.
    pub is_score: bool,
}

/// An offer of an online match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub rules: Rules,
    /// The host's.
    pub name: String,
    /// When it was sent, by Greenwich.
    pub day: Day,
    pub secret: [u8; 16],
    /// The host's public key.
    pub host: [u8; 32],
    /// `None` if the match has no referee.
    pub clock: Option<Clock>,
}

/// Why an address opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the address carries no game")]
    Missing,
    #[error("the address is longer than 4 kB")]
    TooLong,
    #[error("the link is cut or altered")]
    Damaged,
    #[error("the link comes from a newer release")]
    Newer,
    #[error("the link describes an impossible game")]
    Impossible,
    #[error("the link has an impossible fleet: {0}")]
    Fleet(#[from] FleetError),
}
