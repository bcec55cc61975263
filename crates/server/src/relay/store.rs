//! The events on the disk: how many fit, and for how long they stay.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use nostr_lmdb::NostrLMDB;
use nostr_relay_builder::prelude::{
    BoxedFuture, DatabaseError, Event, Filter, NostrDatabase, PolicyResult, Timestamp, WritePolicy,
};

use crate::limits::Limits;

const KEPT_SECONDS: u64 = 30 * 24 * 3600;
/// The most that an event takes: its own page, and its entries in half-full pages of the indexes.
const EVENT_BYTES: usize = 6 << 10;
/// For the pages that a write copies.
const SPARE_BYTES: usize = 1 << 20;
/// A deletion copies pages too, so it goes in small steps.
const DELETED_AT_ONCE: usize = 20;

#[derive(Clone, Debug)]
pub struct Store {
    events: Arc<dyn NostrDatabase>,
    most_events: usize,
}

impl Store {
    pub fn open(folder: &Path, limits: Limits) -> Result<Self> {
        let bytes = usize::try_from(limits.relay_bytes())?;
        // A store that has outgrown its share takes no new rooms, but its own must go on.
        let map_bytes = usize::try_from(limits.disk_bytes())?;
        let events = NostrLMDB::builder(folder).map_size(map_bytes).build();
        let events = events
            .with_context(|| format!("can't keep the relay's data in {}", folder.display()))?;
        Ok(Self {
            events: Arc::new(events),
            most_events: bytes.saturating_sub(SPARE_BYTES) / EVENT_BYTES,
        })
    }

    pub fn events(&self) -> Arc<dyn NostrDatabase> {
        self.events.clone()
    }

    pub async fn count(&self) -> Result<usize, DatabaseError> {
        self.events.count(Filter::new()).await
    }

    /// The library does not act on NIP-40's expiry.
    pub async fn forget_old(&self) -> Result<(), DatabaseError> {
        let old = Filter::new()
            .until(Timestamp::now() - KEPT_SECONDS)
            .limit(DELETED_AT_ONCE);
        while self.events.count(old.clone()).await? > 0 {
            self.events.delete(old.clone()).await?;
        }
        Ok(())
    }

    /// An event that replaces another always has room, so a match that has begun can end.
    async fn has_room_for(&self, event: &Event) -> Result<bool, DatabaseError> {
        if self.count().await? < self.most_events {
            return Ok(true);
        }
        let room = event.tags.identifier().unwrap_or_default();
        let earlier = Filter::new().author(event.pubkey).identifier(room);
        Ok(self.events.count(earlier).await? > 0)
    }
}

impl WritePolicy for Store {
    fn admit_event<'a>(
        &'a self,
        event: &'a Event,
        _: &'a SocketAddr,
    ) -> BoxedFuture<'a, PolicyResult> {
        Box::pin(async {
            match self.has_room_for(event).await {
                Ok(true) => PolicyResult::Accept,
                Ok(false) => PolicyResult::Reject("the disk is full: no new matches".to_owned()),
                Err(_) => PolicyResult::Reject("the store can't be read".to_owned()),
            }
        })
    }
}
