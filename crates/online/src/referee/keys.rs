//! A sealed chart has a key for each cell, and one for the envelope with the whole fleet.

use serde::{Deserialize, Serialize};

use super::entry::ENVELOPE;
use crate::crypto::{Bytes, hash};

pub type Key = Bytes<16>;

pub const SLOTS: usize = ENVELOPE as usize + 1;
const TAG_BYTES: usize = 8;

/// A short hash of each key. The defender signs them and the referee checks them, so a key that
/// does not fit its tag is the referee's fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tags {
    /// Drawn after the keys, so that the referee can't have found two with one tag.
    salt: Bytes<16>,
    tags: Box<Bytes<{ SLOTS * TAG_BYTES }>>,
}

fn tag(salt: Bytes<16>, key: Key) -> Bytes<TAG_BYTES> {
    hash(&format!("tag {} {}", salt.text(), key.text())).start()
}

impl Tags {
    /// `None` unless there is a key for each slot.
    pub fn of(keys: &[Key], salt: Bytes<16>) -> Option<Self> {
        let tags: Vec<_> = keys.iter().flat_map(|&key| tag(salt, key).0).collect();
        let tags = Box::new(Bytes(tags.try_into().ok()?));
        Some(Self { salt, tags })
    }

    pub fn fits(&self, slot: u8, key: Key) -> bool {
        self.tags.0.chunks(TAG_BYTES).nth(slot.into()) == Some(&tag(self.salt, key).0)
    }
}
