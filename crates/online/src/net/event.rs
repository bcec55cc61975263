//! NIP-01's events and messages, as far as the game needs them.

use std::{fmt, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};
use serde_json::json;

use crate::{
    crypto::{Bytes, Signer, hash, is_signed},
    json::{json, parse},
};

/// An addressable kind: a relay keeps each author's latest event for each room.
pub const KIND: u16 = 31_742;
/// No event of ours is half as long, so a longer message is not parsed.
const LONGEST_REPLY: usize = 8192;
const KEPT_SECONDS: u64 = 30 * 24 * 3600;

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

    /// What its id should be.
    pub fn hash(&self) -> Bytes {
        hash(&self.canonical(&self.content))
    }

    pub fn sign(&mut self, signer: &Signer) {
        let id = self.hash();
        (self.id, self.sig) = (id.hex(), signer.sign(id).hex());
    }

    pub fn is_signed_by(&self, author: Bytes) -> bool {
        Bytes::from_hex(&self.sig)
            .is_some_and(|signature| is_signed(self.hash(), author, signature))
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

/// Which of a room's events are wanted: those of these authors, or anyone's if there are none.
pub fn filter(room: &str, authors: &[Bytes]) -> String {
    let mut filter = json!({ "kinds": [KIND], "#d": [room] });
    if !authors.is_empty() {
        filter["authors"] = authors.iter().map(|author| author.hex()).collect();
    }
    filter.to_string()
}

/// Each subscription has a name of its own, since relays differ on what a repeated one means.
pub fn subscribe(number: u32, filter: &str) -> String {
    format!(r#"["REQ","{number}",{filter}]"#)
}

pub fn unsubscribe(number: u32) -> String {
    format!(r#"["CLOSE","{number}"]"#)
}

/// Why a relay refuses, by the prefix of its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Barrier {
    Blocked,
    ProofOfWork,
    Login,
    /// It wants fewer messages.
    Busy,
    Other,
}

impl Barrier {
    fn of(reason: &str) -> Self {
        match reason.split(':').next() {
            Some("blocked" | "restricted") => Self::Blocked,
            Some("pow") => Self::ProofOfWork,
            Some("auth-required") => Self::Login,
            Some("rate-limited") => Self::Busy,
            _ => Self::Other,
        }
    }

    /// Whether asking again is of no use.
    pub(super) fn is_lasting(self) -> bool {
        self < Self::Busy
    }
}

/// What a relay says.
pub enum Reply {
    Event(Event),
    /// It has sent all that it had stored for this subscription.
    EndOfStored(String),
    /// It has taken the event of this id, or else says why not.
    Ok(String, Result<(), Barrier>),
    /// It has ended this subscription.
    Closed(String, Barrier),
}

impl FromStr for Reply {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text, LONGEST_REPLY)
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
            Some("EOSE") => Some(Reply::EndOfStored(id)),
            Some("OK") => match parts.next_element()? {
                Some(true) => Some(Reply::Ok(id, Ok(()))),
                Some(false) => Some(Reply::Ok(id, Err(barrier(&mut parts)?))),
                None => None,
            },
            Some("CLOSED") => Some(Reply::Closed(id, barrier(&mut parts)?)),
            _ => None,
        };
        while parts.next_element::<IgnoredAny>()?.is_some() {}
        reply.ok_or_else(|| A::Error::custom("unknown"))
    }
}

fn barrier<'de, A: SeqAccess<'de>>(parts: &mut A) -> Result<Barrier, A::Error> {
    let reason: Option<String> = parts.next_element()?;
    Ok(Barrier::of(&reason.unwrap_or_default()))
}
