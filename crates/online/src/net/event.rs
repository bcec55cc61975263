//! NIP-01's events and messages, as far as the game needs them.

use std::{fmt, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};

use crate::{
    crypto::{Bytes, Signer, hash, is_signed},
    json::json,
};

/// An addressable kind: a relay keeps each author's latest event for each room.
pub const KIND: u16 = 31_742;
/// No event of ours is half as long, so a longer message is not parsed.
const LONGEST_REPLY: usize = 8192;
const KEPT_SECONDS: u64 = 30 * 24 * 3600;
/// A connection has one subscription, and a new one takes its place.
const SUBSCRIPTION: &str = "room";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub id: String,
    pub pubkey: String,
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: String,
}

impl Event {
    /// It has no content, id or signature yet.
    pub fn draft(author: Bytes, created_at: u64, room: &str, guest: &str) -> Self {
        let expiry = created_at.saturating_add(KEPT_SECONDS).to_string();
        let tags = [["d", room], ["guest", guest], ["expiration", &expiry]];
        Self {
            id: String::new(),
            pubkey: author.hex(),
            created_at,
            kind: KIND,
            tags: (tags.iter().map(|tag| tag.map(str::to_owned).to_vec())).collect(),
            content: String::new(),
            sig: String::new(),
        }
    }

    /// All but the content. The cipher vouches for it, which is far quicker than the signature.
    pub fn context(&self) -> String {
        self.canonical("")
    }

    fn canonical(&self, content: &str) -> String {
        json(&(
            0_u16,
            &self.pubkey,
            self.created_at,
            self.kind,
            &self.tags,
            content,
        ))
    }

    pub fn sign(&mut self, signer: &Signer) {
        let id = hash(&self.canonical(&self.content));
        (self.id, self.sig) = (id.hex(), signer.sign(id).hex());
    }

    pub fn is_signed_by(&self, author: Bytes) -> bool {
        let id = hash(&self.canonical(&self.content));
        Bytes::from_hex(&self.sig).is_some_and(|signature| is_signed(id, author, signature))
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find_map(|tag| match &tag[..] {
            [known, value, ..] if known == name => Some(value.as_str()),
            _ => None,
        })
    }

    pub fn message(&self) -> String {
        json(&("EVENT", self))
    }
}

/// Asks for a room's events: those of its two seats, or anyone's until both are known.
pub fn subscription(room: &str, seats: Option<[Bytes; 2]>) -> String {
    let authors = seats.map(|seats| format!(r#","authors":{}"#, json(&seats.map(Bytes::hex))));
    let authors = authors.unwrap_or_default();
    format!(r##"["REQ","{SUBSCRIPTION}",{{"kinds":[{KIND}],"#d":["{room}"]{authors}}}]"##)
}

/// What a relay says.
pub enum Reply {
    Event(Event),
    /// It has sent all that it had stored.
    EndOfStored,
    Ok {
        id: String,
        is_taken: bool,
    },
    /// It has ended the subscription.
    Closed,
}

impl FromStr for Reply {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > LONGEST_REPLY {
            return Err(Error::custom("the message is too long"));
        }
        serde_json::from_str(text)
    }
}

impl<'de> Deserialize<'de> for Reply {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ReplyVisitor)
    }
}

struct ReplyVisitor;

impl<'de> Visitor<'de> for ReplyVisitor {
    type Value = Reply;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a relay's message")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Reply, A::Error> {
        let name: Option<String> = parts.next_element()?;
        let id: String = parts.next_element()?.unwrap_or_default();
        let reply = match name.as_deref() {
            Some("EVENT") => parts.next_element()?.map(Reply::Event),
            Some("EOSE") => Some(Reply::EndOfStored),
            Some("OK") => (parts.next_element()?).map(|is_taken| Reply::Ok { id, is_taken }),
            Some("CLOSED") => Some(Reply::Closed),
            _ => None,
        };
        while parts.next_element::<IgnoredAny>()?.is_some() {}
        reply.ok_or_else(|| A::Error::custom("unknown"))
    }
}
