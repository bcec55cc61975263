//! A finished game, a challenge or an invite as the fragment of a link. docs/formats.md has the
//! format.
//!
//! ```
//! use engine::{Day, link::Link};
//!
//! let challenge = Link::Challenge(Day(1).layout());
//! let pasted = format!("https://example.org/hunt/?utm_source=chat#{}).", challenge.fragment());
//! assert_eq!(Link::from_address(&pasted), Ok(challenge));
//! ```

mod any;
mod numeral;
mod reader;
mod writer;

pub use self::any::{AnyLink, Duel, Invite};
use self::writer::Writer;
use super::game::version_of;
use crate::{
    play::Record,
    rules::{FleetError, Layout},
};

/// A link that carries a game and names nobody. [`AnyLink`] has the other kinds too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Review(Record),
    Challenge(Layout),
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

impl Link {
    /// The oldest version that can carry this, and so the one that is written.
    pub fn version(&self) -> u32 {
        match self {
            Self::Review(record) => version_of(record.rules(), record.seats(), Some(record.log())),
            Self::Challenge(layout) => layout.fleet().version(),
        }
    }

    /// The text to put after `#`.
    pub fn fragment(&self) -> String {
        let mut writer = Writer::default();
        let kind = match self {
            Self::Review(record) => {
                writer.record(record, self.version());
                'r'
            }
            Self::Challenge(layout) => {
                writer.challenge(layout);
                'c'
            }
        };
        writer.fragment(kind, self.version())
    }

    /// Finds the link in a whole address, whatever a messenger has added or percent-encoded.
    pub fn from_address(address: &str) -> Result<Self, LinkError> {
        match AnyLink::from_address(address)? {
            AnyLink::Game(link) => Ok(link),
            _ => Err(LinkError::Newer),
        }
    }
}
