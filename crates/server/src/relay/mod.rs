//! The relay is nostr-relay-builder's, on LMDB. This puts our limits in front of it.

mod connection;
mod policy;
mod store;

use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use axum::extract::WebSocketUpgrade;
use axum::http::StatusCode;
use axum::routing::{MethodRouter, get};
use nostr_relay_builder::builder::RateLimit;
use nostr_relay_builder::{LocalRelay, RelayBuilder};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Duration, interval};

pub use policy::KIND;
use store::Store;

/// Where the relay is, from the site's root.
pub(crate) const PATH: &str = "relay";

/// The library wakes every connection for every event. With the rooms spread over so many copies
/// of it, which share the store, an event wakes only a few.
const SHARDS: usize = 64;
const SUBSCRIPTIONS: usize = 2;
/// A room has two events, and a few more if others have tried its invite.
const EVENTS_IN_REPLY: usize = 20;
const SWEEP_PERIOD: Duration = Duration::from_secs(3600);

/// The limits that depend on the machine.
#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: u32,
    pub disk_mib: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 2500,
            disk_mib: 1024,
        }
    }
}

#[derive(Clone)]
pub struct Relay(Arc<Shared>);

struct Shared {
    store: Store,
    limits: Limits,
    shards: [OnceLock<LocalRelay>; SHARDS],
    hasher: RandomState,
    free_connections: Semaphore,
    is_stopping: watch::Sender<bool>,
}

impl Relay {
    pub fn open(data: &Path, limits: Limits) -> Result<Self> {
        Ok(Self(Arc::new(Shared {
            store: Store::open(data, limits.disk_mib)?,
            limits,
            shards: [const { OnceLock::new() }; SHARDS],
            hasher: RandomState::new(),
            free_connections: Semaphore::new(limits.connections as usize),
            is_stopping: watch::Sender::new(false),
        })))
    }

    pub(crate) fn route(&self) -> MethodRouter {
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

    pub(crate) async fn health(&self) -> (StatusCode, String) {
        let free = self.0.free_connections.available_permits();
        let connections = self.0.limits.connections as usize - free;
        match self.0.store.count().await {
            Ok(events) => (
                StatusCode::OK,
                format!("ok\nconnections {connections}\nevents {events}\n"),
            ),
            Err(error) => (
                StatusCode::SERVICE_UNAVAILABLE,
                format!("the store can't be read: {error}\n"),
            ),
        }
    }

    /// Now, and then every hour.
    pub(crate) async fn forget_old_rooms(&self) -> Infallible {
        let mut hours = interval(SWEEP_PERIOD);
        loop {
            hours.tick().await;
            if let Err(error) = self.0.store.forget_old().await {
                eprintln!("error: can't delete old events: {error}");
            }
        }
    }

    pub(crate) fn stop(&self) {
        self.0.is_stopping.send_replace(true);
    }

    pub(crate) async fn stopping(&self) {
        _ = self
            .0
            .is_stopping
            .subscribe()
            .wait_for(|&is_so| is_so)
            .await;
    }

    /// Waits for the last connection to close.
    pub(crate) async fn emptied(&self) {
        _ = (self
            .0
            .free_connections
            .acquire_many(self.0.limits.connections))
        .await;
    }
}
