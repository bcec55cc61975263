//! Every kind of link, and the one way to find it in an address.

use percent_encoding::percent_decode_str;

use super::{
    Link, LinkError,
    numeral::{CHECKSUM_LENGTH, Numeral, checksum},
    reader::Reader,
    writer::Writer,
};
use crate::{
    play::{Day, Record},
    rules::{Layout, Rules},
};

const ADDRESS_LIMIT: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyLink {
    Game(Link),
    Duel(Duel),
    Invite(Invite),
    /// All that one side knows of an online match, as it is saved.
    Seat(String),
}

/// A challenge with its sender's name. Each of a duel's three links is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub name: String,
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
}

impl AnyLink {
    /// The text to put after `#`.
    pub fn fragment(&self) -> String {
        let mut writer = Writer::default();
        let kind = match self {
            Self::Game(link) => return link.fragment(),
            // An earlier release can open that one.
            Self::Duel(Duel {
                name,
                layout,
                result: None,
                ..
            }) if name.is_empty() => return Link::Challenge(layout.clone()).fragment(),
            Self::Duel(duel) => {
                writer.duel(duel);
                'd'
            }
            Self::Invite(invite) => {
                writer.invite(invite);
                'i'
            }
            Self::Seat(saved) => {
                writer.text(saved);
                's'
            }
        };
        writer.fragment(kind, 1)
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
            (b'r', 1..=3) => Self::Game(Link::Review(reader.record(version)?)),
            (b'c', 1 | 2) => Self::Game(Link::Challenge(reader.challenge()?)),
            (b'd', 1) => Self::Duel(reader.duel()?),
            (b'i', 1) => Self::Invite(reader.invite()?),
            (b's', 1) => Self::Seat(reader.text()?),
            _ => return Err(LinkError::Newer),
        };
        let is_beyond_version = matches!(&link, Self::Game(game) if game.version() > version);
        (reader.0.is_spent() && !is_beyond_version)
            .then_some(link)
            .ok_or(LinkError::Impossible)
    }
}
