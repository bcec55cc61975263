//! What a phone and its server say to each other: a POST of a [`Request`], and a [`Reply`], as JSON.
//!
//! To the server a copy is a row of sealed parts, which only grows.

use base64ct::{Base64UrlUnpadded, Encoding};
use online::crypto::Bytes;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Under the site's root.
pub const PATH: &str = "copy";
/// Every request has this header, with this version. Another site's page can't add a header.
pub const HEADER: (&str, &str) = ("sea-battle-copy", "1");

/// The most in one part.
pub const PART_BYTES: usize = 192 << 10;
/// The most in one copy's parts.
pub const COPY_BYTES: u64 = 16 << 20;
/// The most in a note, which has only the characters of base64url, and dots.
pub const NOTE_BYTES: usize = 100;
/// A copy is forgotten so long after the last request that named it.
pub const KEPT_DAYS: u64 = 365;

/// What a site's relays.json says under `copy`, if its server keeps copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Offered,
    /// And this browser has come with the cookie.
    Remembered,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Puts a note into the cookie. The server keeps nothing of it.
    Remember { note: String, is_https: bool },
    /// Asks for the cookie's note.
    Recall { is_https: bool },
    /// Asks for the parts that follow the mark.
    Read { name: Bytes, after: Mark },
    /// Adds a part, if the mark is the copy's end. The first part makes the copy.
    Add {
        name: Bytes,
        after: Mark,
        part: Part,
    },
    /// Deletes the parts, and takes no more under this name. The first reason stands.
    Close { name: Bytes, why: Closing },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// To `Remember`, `Add` and `Close`. What was written is on the disk.
    Done,
    /// To `Recall`.
    Note(Option<String>),
    /// To `Read`.
    Page(Page),
    /// To `Add`: the mark is not the copy's end.
    Behind,
    /// To `Read` and `Add`.
    Closed(Closing),
    Refused(Refusal),
}

/// A place in a copy: after so many parts, the last of which begins with these bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub parts: u32,
    pub last: Bytes<12>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// How many parts come before these. It is 0 if the copy has no such mark, as when it is old or
    /// lost. A name that the server does not know has no parts.
    pub skipped: u32,
    /// One that is missing is empty.
    pub parts: Vec<Part>,
    pub is_last: bool,
}

/// Sealed bytes, which begin with a random nonce. They are written in base64url.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part(pub Vec<u8>);

/// It tells the other devices what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    /// They stop copying too.
    SwitchedOff,
    /// Each goes on with a copy of its own.
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The copy would be over [`COPY_BYTES`].
    CopyFull,
    /// The server has no room, or none for this address.
    ServerFull,
    TooOften {
        wait_s: u32,
    },
    /// The request is malformed, too long, of another version, or from another site.
    BadRequest,
    /// The server can't use its disk.
    Failed,
}

impl Mark {
    /// The place after a part, which is the last of so many.
    pub fn after(parts: u32, last: &[u8]) -> Self {
        let last = Bytes(std::array::from_fn(|at| last.get(at).copied().unwrap_or(0)));
        Self { parts, last }
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Base64UrlUnpadded::encode_string(&self.0))
    }
}

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = Base64UrlUnpadded::decode_vec(&String::deserialize(deserializer)?);
        bytes.map(Self).map_err(D::Error::custom)
    }
}
