//! The other end of a connection. It holds one place at a time, until the connection is closed.

use std::sync::{Arc, Mutex};

use tokio::time::{Instant, sleep_until};

use crate::lock;
use crate::shares::{Client, Gate, Pace, Place, Work};

#[derive(Clone)]
pub struct Peer {
    place: Arc<Mutex<Place>>,
    pace: Pace,
}

impl Peer {
    pub fn new(place: Place, pace: Pace) -> Self {
        let place = Arc::new(Mutex::new(place));
        Self { place, pace }
    }

    pub fn client(&self) -> Client {
        lock(&self.place).client()
    }

    /// Whether it has got a place there, for which it has left its own.
    pub fn move_to(&self, gate: &Gate, client: Client) -> bool {
        let place = gate.enter(client);
        place.map(|place| *lock(&self.place) = place).is_some()
    }

    /// When the connection may go on, unless that is now.
    pub fn charge(&self, work: Work) -> Option<Instant> {
        self.pace.charge(self.client(), work)
    }

    pub async fn wait_for_turn(&self) {
        if let Some(turn) = self.charge(Work::Step) {
            sleep_until(turn).await;
        }
    }
}
