//! Counts a service's connections, and tells them when the server stops.

use tokio::sync::{Semaphore, SemaphorePermit, watch};

pub struct Gate {
    places: u32,
    free: Semaphore,
    is_closed: watch::Sender<bool>,
}

impl Gate {
    pub fn new(places: u32) -> Self {
        Self {
            places,
            free: Semaphore::new(places as usize),
            is_closed: watch::Sender::new(false),
        }
    }

    /// A place for one connection, if any is free.
    pub fn enter(&self) -> Option<SemaphorePermit<'_>> {
        self.free.try_acquire().ok()
    }

    pub fn connections(&self) -> usize {
        self.places as usize - self.free.available_permits()
    }

    pub fn close(&self) {
        self.is_closed.send_replace(true);
    }

    pub fn is_closed(&self) -> bool {
        *self.is_closed.borrow()
    }

    pub async fn closed(&self) {
        _ = self.is_closed.subscribe().wait_for(|&is_so| is_so).await;
    }

    /// Waits for the last connection to end.
    pub async fn emptied(&self) {
        _ = self.free.acquire_many(self.places).await;
    }
}
