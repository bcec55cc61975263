//! A finished game or a challenge as the fragment of a link. docs/formats.md has the format.
//!
//! ```
//! use engine::{Day, link::Link};
//!
//! let challenge = Link::Challenge(Day(1).layout());
//! let pasted = format!("https://example.org/hunt/?utm_source=chat#{}).", challenge.fragment());
//! assert_eq!(Link::from_address(&pasted), Ok(challenge));
//! ```

mod numeral;
mod reader;
mod writer;

use percent_encoding::percent_decode_str;

use self::{
    numeral::{CHECKSUM_LENGTH, Numeral, checksum},
    reader::Reader,
    writer::Writer,
};
use super::game::version_of;
use crate::{
    play::Record,
    rules::{FleetError, Layout},
};

const ADDRESS_LIMIT: usize = 4096;

/// What a link carries.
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
        let mut text = format!("{kind}{}", self.version());
        text.extend(writer.finish().symbols());
        let seal = checksum(&text);
        text + &seal
    }

    /// Finds the link in a whole address, whatever a messenger has added or percent-encoded.
    pub fn from_address(address: &str) -> Result<Self, LinkError> {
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
        let mut reader = Reader(Numeral::parse(&text[2..]).ok_or(LinkError::Damaged)?);
        let link = match (kind, version) {
            (b'r', 1..=3) => reader.record(version).map(Self::Review),
            (b'c', 1 | 2) => reader.challenge().map(Self::Challenge),
            _ => Err(LinkError::Newer),
        }?;
        (reader.0.is_spent() && link.version() <= version)
            .then_some(link)
            .ok_or(LinkError::Impossible)
    }
}
