//! An event that has been checked, as the relay keeps it and passes it on.

use nostr::{Event, EventId, Filter, JsonUtil, PublicKey};

pub struct Letter {
    pub author: [u8; 32],
    pub created_at: u64,
    pub id: [u8; 32],
    pub json: String,
}

impl Letter {
    pub fn of(event: &Event) -> Self {
        Self {
            author: event.pubkey.to_bytes(),
            created_at: event.created_at.as_secs(),
            id: event.id.to_bytes(),
            json: event.as_json(),
        }
    }

    /// The kind and the room are taken to fit.
    pub fn fits(&self, filter: &Filter) -> bool {
        let (author, id) = (self.author, self.id);
        let (author, id) = (
            PublicKey::from_byte_array(author),
            EventId::from_byte_array(id),
        );
        (filter.authors.as_ref()).is_none_or(|all| all.is_empty() || all.contains(&author))
            && (filter.ids.as_ref()).is_none_or(|all| all.is_empty() || all.contains(&id))
            && (filter.since).is_none_or(|since| self.created_at >= since.as_secs())
            && (filter.until).is_none_or(|until| self.created_at <= until.as_secs())
    }

    /// What a subscription of this name is sent.
    pub fn message(&self, name: &str) -> String {
        format!(r#"["EVENT",{},{}]"#, serde_json::json!(name), self.json)
    }
}
