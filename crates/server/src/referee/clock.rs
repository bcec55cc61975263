//! The referee's clock. It runs only while the server does, so an outage counts against nobody.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::{disk, lock};

pub const TICK: Duration = Duration::from_secs(1);
pub const TICKS_TO_SAVE: u32 = 5;
/// If a tick comes later, the machine has slept or stalled.
const LONGEST_TICK: Duration = Duration::from_secs(2);
/// Phones need time to connect again.
const SETBACK: Duration = Duration::from_secs(15);
/// Far enough from zero for any number of setbacks.
const FIRST_MS: u64 = 1_000_000_000;

pub struct Clock {
    file: PathBuf,
    last_tick: Mutex<Tick>,
}

#[derive(Clone, Copy)]
struct Tick {
    shown: Duration,
    at: Instant,
}

impl Tick {
    fn next(self, at: Instant) -> Self {
        let shown = self.shown + at.duration_since(self.at).min(LONGEST_TICK);
        Self { shown, at }
    }
}

impl Clock {
    /// `None` if its file is lost or damaged.
    pub fn saved(file: &Path) -> io::Result<Option<u64>> {
        let text = disk::if_found(fs::read(file))?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&text).trim().parse().ok())
    }

    /// Goes on from the latest time that is known to have been.
    pub fn resume(file: PathBuf, latest: Option<u64>) -> Self {
        let last_tick = Mutex::new(Tick {
            shown: Duration::from_millis(latest.unwrap_or(FIRST_MS)).saturating_sub(SETBACK),
            at: Instant::now(),
        });
        Self { file, last_tick }
    }

    /// In milliseconds.
    pub fn now(&self) -> u64 {
        let last = lock(&self.last_tick);
        last.next(Instant::now()).shown.as_millis() as u64
    }

    pub fn tick(&self) {
        let mut last = lock(&self.last_tick);
        *last = last.next(Instant::now());
    }

    pub fn save(&self) -> io::Result<()> {
        disk::replace(&self.file, format!("{}\n", self.now()).as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_that_has_slept_adds_one_tick() {
        let (shown, at) = (Duration::ZERO, Instant::now());
        let after = |gap| Tick { shown, at }.next(at + gap).shown;
        assert_eq!(after(TICK), TICK);
        assert_eq!(after(TICK * 3600), LONGEST_TICK);
    }
}
