//! A game, a duel, an invite or a seat as the fragment of an address.
//!
//! ```
//! use engine::{Day, link::Link};
//!
//! let challenge = Link::Challenge(Day(1).layout());
//! let pasted = format!("https://example.org/hunt/?utm_source=chat#{}).", challenge.fragment());
//! assert_eq!(pasted.parse(), Ok(challenge));
//! ```
//!
//! A fragment is a letter for its kind, a digit for its version, a number and a checksum, all in
//! `0-9A-Za-z`. The checksum is the 32-bit FNV-1a hash of what precedes it, cut to five digits.
//! Both numbers are in base 62, the lowest digit first. The number is a sequence of choices, which
//! reader.rs lists.

mod kinds;
mod numeral;
mod reader;
mod writer;

use std::str::FromStr;

use percent_encoding::percent_decode_str;

pub use self::kinds::{Duel, Invite, Link, LinkError};
use self::{
    numeral::{CHECKSUM_LENGTH, Numeral, checksum},
    reader::Reader,
    writer::Writer,
};

const ADDRESS_LIMIT: usize = 4096;

impl Link {
    /// The text to put after `#`, in the newest version of its kind.
    pub fn fragment(&self) -> String {
        let writer = Writer::default();
        match self {
            Self::Review(record) => writer.review(record),
            Self::Challenge(layout) => writer.challenge(layout),
            Self::Duel(duel) => writer.duel(duel),
            Self::Invite(invite) => writer.invite(invite),
            Self::Seat(saved) => writer.seat(saved),
        }
    }

    fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        let token = fragment
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        let (text, seal) = token.split_at(token.len().saturating_sub(CHECKSUM_LENGTH));
        let (kind, version) = match *text.as_bytes() {
            [kind, version, ..] if checksum(text) == seal => (kind, u32::from(version - b'0')),
            _ => return Err(LinkError::Damaged),
        };
        let mut reader = Reader(Numeral::of_symbols(&text[2..]).ok_or(LinkError::Damaged)?);
        let link = match (kind, version) {
            (b'r', 1..=3) => Self::Review(reader.record(version)?),
            (b'c', 1 | 2) => Self::Challenge(reader.challenge()?),
            (b'd', 1) => Self::Duel(reader.duel()?),
            (b'i', 1) => Self::Invite(reader.invite()?),
            (b's', 1) => Self::Seat(reader.text()?),
            _ => return Err(LinkError::Newer),
        };
        reader
            .0
            .is_spent()
            .then_some(link)
            .ok_or(LinkError::Impossible)
    }
}

/// Finds the link in a whole address, whatever a messenger has added or percent-encoded.
impl FromStr for Link {
    type Err = LinkError;

    fn from_str(address: &str) -> Result<Self, LinkError> {
        if address.len() > ADDRESS_LIMIT {
            return Err(LinkError::TooLong);
        }
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // A link that passes through a redirector is encoded a second time.
        let address = decode(&decode(address));
        let mut fragments = address
            .split('#')
            .skip(1)
            .filter(|fragment| !fragment.is_empty())
            .map(Self::from_fragment);
        let first = fragments.next().ok_or(LinkError::Missing)?;
        first.or_else(|error| fragments.find_map(Result::ok).ok_or(error))
    }
}
