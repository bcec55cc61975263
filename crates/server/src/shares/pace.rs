//! How fast a client is served. One that asks for more is made to wait: a refusal would cost the
//! server nearly as much as an answer, and could be had at any rate.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::time::{Duration, Instant};

use super::Client;
use crate::lock;
use crate::monitor::{self, Limit};

/// A client gets 300 steps a second.
const STEP: Duration = Duration::from_nanos(1_000_000_000 / 300);
/// And so much at once, which lets a class load the game and open its rooms together.
const CREDIT: Duration = Duration::from_secs(30);
const BYTES_IN_STEP: f64 = 8192.0;
const STEPS_IN_PUSH: u32 = 15;

#[derive(Clone, Copy)]
pub enum Work {
    /// A connection, a request or a message.
    Step,
    Bytes(usize),
    Push,
}

/// For each client, when its work so far would be done at the allowed rate.
#[derive(Clone, Default)]
pub struct Pace(Arc<Mutex<HashMap<Client, Instant>>>);

impl Pace {
    /// Returns when the client may go on, unless that is now. Each wait ends after those before it.
    pub fn charge(&self, client: Client, work: Work) -> Option<Instant> {
        if client.is_local() {
            return None;
        }
        let cost = match work {
            Work::Step => STEP,
            Work::Bytes(bytes) => STEP.mul_f64(bytes as f64 / BYTES_IN_STEP),
            Work::Push => STEP * STEPS_IN_PUSH,
        };
        let now = Instant::now();
        let done = *lock(&self.0)
            .entry(client)
            .and_modify(|done| *done = now.max(*done) + cost)
            .or_insert(now + cost);
        (done > now + CREDIT).then(|| {
            monitor::note_limit("pace", Limit::Share(client));
            done - CREDIT
        })
    }

    pub fn forget_idle(&self) {
        let now = Instant::now();
        lock(&self.0).retain(|_, done| *done > now);
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_client_has_its_credit_and_then_its_rate() {
        let pace = Pace::default();
        let [hasty, other] = [1, 2].map(|last| Client::from(IpAddr::from([192, 0, 2, last])));
        let at_once = |client, work| {
            let is_free = |_: &u32| pace.charge(client, work).is_none();
            (0..20_000).take_while(is_free).count()
        };
        assert_eq!(at_once(hasty, Work::Step), 9000);
        assert_eq!(at_once(other, Work::Bytes(1 << 20)), 70);
        assert_eq!(at_once(Client::LOCAL, Work::Step), 20_000);

        tokio::time::advance(Duration::from_secs(10)).await;
        pace.forget_idle();
        assert_eq!(at_once(hasty, Work::Push), 199);
        tokio::time::advance(CREDIT * 2).await;
        pace.forget_idle();
        assert!(lock(&pace.0).is_empty());
    }
}
