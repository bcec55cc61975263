//! A game, a duel, an invite, a seat or a copy of progress as the fragment of an address.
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
/// Of a link with the message around it.
const MESSAGE_LIMIT: usize = 4 * ADDRESS_LIMIT;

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
            Self::SealedSeat(sealed) => writer.sealed_seat(sealed),
            Self::Copy(secret) => writer.copy(secret),
        }
    }

    fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        let text = sealed_text(fragment).ok_or(LinkError::Damaged)?;
        let (kind, version) = match *text.as_bytes() {
            [kind, version, ..] => (kind, u32::from(version - b'0')),
            _ => return Err(LinkError::Damaged),
        };
        let mut reader = Reader(Numeral::of_symbols(&text[2..]).ok_or(LinkError::Damaged)?);
        let link = match (kind, version) {
            (b'r', 1..=3) => Self::Review(reader.record(version)?),
            (b'c', 1 | 2) => Self::Challenge(reader.challenge()?),
            (b'd', 1 | 2) => Self::Duel(reader.duel(version)?),
            (b'i', 1 | 2) => Self::Invite(reader.invite(version)?),
            (b's', 1) => Self::Seat(reader.text()?),
            (b's', 2) => Self::SealedSeat(reader.sealed()?),
            (b'p', 1) => Self::Copy(reader.bytes()),
            _ => return Err(LinkError::Newer),
        };
        reader
            .0
            .is_spent()
            .then_some(link)
            .ok_or(LinkError::Impossible)
    }

    /// Finds the link in a pasted message.
    pub fn in_message(message: &str) -> Result<Self, LinkError> {
        Self::find(message, MESSAGE_LIMIT)
    }

    fn find(text: &str, limit: usize) -> Result<Self, LinkError> {
        if text.len() > limit {
            return Err(LinkError::TooLong);
        }
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // A link that passes through a redirector is encoded a second time.
        let text = decode(&decode(text));
        let mut fragments = text
            .split('#')
            .skip(1)
            .filter(|fragment| !fragment.is_empty())
            .map(Self::from_fragment);
        let first = fragments.next().ok_or(LinkError::Missing)?;
        first.or_else(|error| fragments.find_map(Result::ok).ok_or(error))
    }
}

/// What precedes the checksum. A messenger may have broken the text with spaces, seen or unseen, so
/// its pieces are joined until the checksum holds.
fn sealed_text(fragment: &str) -> Option<String> {
    let pieces = fragment.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let mut joined = String::new();
    pieces.filter(|piece| !piece.is_empty()).find_map(|piece| {
        joined += piece;
        let (text, seal) = joined.split_at(joined.len().saturating_sub(CHECKSUM_LENGTH));
        (checksum(text) == seal).then(|| text.to_owned())
    })
}

/// Finds the link in a whole address, whatever a messenger has added or percent-encoded.
impl FromStr for Link {
    type Err = LinkError;

    fn from_str(address: &str) -> Result<Self, LinkError> {
        Self::find(address, ADDRESS_LIMIT)
    }
}
