//! Shares out a number of places, and tells those who hold them when the server stops.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::{Notify, watch};

use super::{Client, is_within_share};
use crate::lock;
use crate::monitor::{self, Limit};

#[derive(Clone)]
pub struct Gate(Arc<Shared>);

struct Shared {
    name: &'static str,
    places: u32,
    taken: Mutex<Taken>,
    freed: Notify,
    is_closed: watch::Sender<bool>,
}

#[derive(Default)]
struct Taken {
    in_all: u32,
    by_client: HashMap<Client, u32>,
}

/// Dropping it frees the place.
pub struct Place {
    gate: Gate,
    client: Client,
}

impl Gate {
    /// The log and the metrics know it by its name.
    pub fn new(name: &'static str, places: u32) -> Self {
        Self(Arc::new(Shared {
            name,
            places,
            taken: Mutex::default(),
            freed: Notify::new(),
            is_closed: watch::Sender::new(false),
        }))
    }

    /// A refusal is logged.
    pub fn enter(&self, client: Client) -> Option<Place> {
        let note = |&limit: &Limit| monitor::note_limit(self.name(), limit);
        self.try_enter(client).inspect_err(note).ok()
    }

    /// A wait is logged.
    pub async fn enter_or_wait(&self, client: Client) -> Place {
        match self.enter(client) {
            Some(place) => place,
            None => self.enter_in_time(client).await,
        }
    }

    pub async fn enter_in_time(&self, client: Client) -> Place {
        self.wait_for(|| self.try_enter(client).ok()).await
    }

    fn try_enter(&self, client: Client) -> Result<Place, Limit> {
        let mut taken = lock(&self.0.taken);
        let held = taken.by_client.get(&client).copied().unwrap_or(0);
        let free = self.places() - taken.in_all;
        if free == 0 {
            return Err(Limit::Whole);
        }
        if !is_within_share(client, held.into(), free.into()) {
            return Err(Limit::Share(client));
        }
        taken.in_all += 1;
        taken.by_client.insert(client, held + 1);
        let gate = self.clone();
        Ok(Place { gate, client })
    }

    pub fn name(&self) -> &'static str {
        self.0.name
    }

    pub fn places(&self) -> u32 {
        self.0.places
    }

    pub fn taken(&self) -> u32 {
        lock(&self.0.taken).in_all
    }

    pub fn close(&self) {
        self.0.is_closed.send_replace(true);
    }

    pub fn is_closed(&self) -> bool {
        *self.0.is_closed.borrow()
    }

    pub async fn closed(&self) {
        _ = self.0.is_closed.subscribe().wait_for(|&is_so| is_so).await;
    }

    /// Waits for the last place to be freed.
    pub async fn emptied(&self) {
        self.wait_for(|| (self.taken() == 0).then_some(())).await;
    }

    async fn wait_for<T>(&self, attempt: impl Fn() -> Option<T>) -> T {
        loop {
            let freed = self.0.freed.notified();
            match attempt() {
                Some(outcome) => return outcome,
                None => freed.await,
            }
        }
    }
}

impl Place {
    pub fn client(&self) -> Client {
        self.client
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = lock(&self.gate.0.taken);
        taken.in_all -= 1;
        if let Some(held @ 2..) = taken.by_client.remove(&self.client) {
            taken.by_client.insert(self.client, held - 1);
        }
        self.gate.0.freed.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn flood(gate: &Gate, client: Client) -> Vec<Place> {
        std::iter::from_fn(|| gate.enter(client)).collect()
    }

    #[test]
    fn each_flood_gets_a_fifth_of_what_the_others_have_left() {
        let gate = Gate::new("test", 1000);
        let clients = [1, 2, 3].map(|last| Client::from(IpAddr::from([192, 0, 2, last])));
        let floods = clients.map(|client| flood(&gate, client));
        assert_eq!(floods.each_ref().map(Vec::len), [200, 160, 128]);
        assert_eq!(flood(&gate, Client::LOCAL).len(), 512);
        drop(floods);
        assert_eq!(flood(&gate, clients[0]).len(), 200);
        assert!(lock(&gate.0.taken).by_client.is_empty());
    }
}
