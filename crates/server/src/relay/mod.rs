//! The relay is nostr-relay-builder's, on LMDB. This puts our limits in front of it.

mod connection;
mod policy;
mod store;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use axum::extract::WebSocketUpgrade;
use axum::routing::{MethodRouter, get};
use nostr_relay_builder::builder::RateLimit;
use nostr_relay_builder::prelude::DatabaseError;
use nostr_relay_builder::{LocalRelay, RelayBuilder};

use crate::gate::Gate;
use crate::limits::Limits;
pub use policy::KIND;
use store::Store;

/// Where the relay is, from the site's root.
pub const PATH: &str = "relay";

/// The library wakes every connection for every event. With the rooms spread over so many copies
/// of it, which share the store, an event wakes only a few.
const SHARDS: usize = 64;
const SUBSCRIPTIONS: usize = 2;
/// A room has two events, and a few more if others have tried its invite.
const EVENTS_IN_REPLY: usize = 20;

#[derive(Clone)]
pub struct Relay(Arc<Shared>);

struct Shared {
    store: Store,
    shards: [OnceLock<LocalRelay>; SHARDS],
    hasher: RandomState,
    gate: Gate,
}

impl Relay {
    pub fn open(data: &Path, limits: Limits) -> Result<Self> {
        Ok(Self(Arc::new(Shared {
            store: Store::open(data, limits)?,
            shards: [const { OnceLock::new() }; SHARDS],
            hasher: RandomState::new(),
            gate: Gate::new(limits.connections),
        })))
    }

    pub fn route(&self) -> MethodRouter {
        let relay = self.clone();
        get(async move |upgrade: WebSocketUpgrade| connection::accept(upgrade, relay))
    }

    fn shard(&self, room: &str) -> &LocalRelay {
        let Shared { store, hasher, .. } = &*self.0;
        self.0.shards[hasher.hash_one(room) as usize % SHARDS].get_or_init(|| {
            let builder = RelayBuilder::default()
                .database(store.events())
                .write_policy(store.clone())
                .max_filter_limit(EVENTS_IN_REPLY)
                .default_filter_limit(EVENTS_IN_REPLY)
                .rate_limit(RateLimit {
                    max_reqs: SUBSCRIPTIONS,
                    // The connection counts them, with the other messages.
                    notes_per_minute: u32::MAX,
                });
            LocalRelay::new(builder)
        })
    }

    pub fn gate(&self) -> &Gate {
        &self.0.gate
    }

    pub async fn events(&self) -> Result<usize, DatabaseError> {
        self.0.store.count().await
    }

    pub async fn forget_old(&self) -> Result<(), DatabaseError> {
        self.0.store.forget_old().await
    }
}
