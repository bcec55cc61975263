//! How often a thing may be done. Unlike a client's pace, it refuses, and says how long to wait.

use std::hash::Hash;
use std::num::NonZero;
use std::time::Duration;

use copy::wire::Refusal;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

pub struct Rate<K: Hash + Eq + Clone>(DefaultKeyedRateLimiter<K>);

impl<K: Hash + Eq + Clone> Rate<K> {
    /// For each key, so many at once, and then one in each period.
    pub fn new(burst: u32, period: Duration) -> Self {
        let quota = Quota::with_period(period).zip(NonZero::new(burst));
        let (quota, burst) = quota.expect("neither is zero");
        Self(RateLimiter::keyed(quota.allow_burst(burst)))
    }

    /// Counts one, unless it is refused.
    pub fn take(&self, key: K) -> Result<(), Refusal> {
        self.0.check_key(&key).map_err(|turn| {
            let wait = turn.wait_time_from(self.0.clock().now());
            let wait_s = wait.as_secs() as u32 + 1;
            Refusal::TooOften { wait_s }
        })
    }

    pub fn forget_idle(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}
