//! What a phone and a queue say over a WebSocket, as JSON. Each [`Seek`] gets a reply.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, de::Error};

use crate::{
    crypto::Bytes,
    json::{json, parse},
};

/// A phone looks at no more of a site's servers.
pub const MOST_SERVERS: usize = 8;
const LONGEST_MESSAGE: usize = 500;

/// A short hash of a referee's address.
pub type ServerTag = Bytes<4>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    /// Two tabs of a browser have the same. No stranger is told it.
    pub token: Bytes<16>,
    /// The seat's public key. It serves for one pairing, and another one ends that.
    pub key: Bytes,
    pub stage: Stage,
    /// The referees that the phone can reach.
    pub reach: Vec<ServerTag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Not looking, or looking in another server's queue.
    Standby,
    Placing,
    /// The player is on another page until there is company.
    Aside,
    /// Only these are paired.
    Ready,
    /// It has a partner, and no shot has been fired.
    Meeting,
    Fighting,
    /// Its partner has gone, or has never come.
    LetDown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub company: Company,
    pub partner: Option<Partner>,
    /// Asks for a [`Seek`] at once, as proof that the player is still there.
    pub is_probe: bool,
}

/// The readiest of the others whom this player could be paired with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Company {
    #[default]
    Nobody,
    Placing,
    Aside,
    Ready,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Partner {
    /// The reader's key that was paired.
    pub own_key: Bytes,
    pub key: Bytes,
    /// The referees that both can reach.
    pub reach: Vec<ServerTag>,
    /// Whether they have left the queue before a shot was fired.
    pub is_gone: bool,
}

impl FromStr for Seek {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> serde_json::Result<Self> {
        let seek: Self = parse(text, LONGEST_MESSAGE)?;
        if seek.reach.len() > MOST_SERVERS {
            return Err(Error::custom("too many servers"));
        }
        Ok(seek)
    }
}

impl FromStr for News {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> serde_json::Result<Self> {
        parse(text, LONGEST_MESSAGE)
    }
}

impl fmt::Display for Seek {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&json(self))
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&json(self))
    }
}
