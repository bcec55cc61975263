//! One who keeps leaving strangers waits longer for the next. Their own browser keeps the count:
//! a server could know them only by an address, which others share.

use engine::save::{Data, Document, ReadError};
use serde::{Deserialize, Serialize};

const KEPT_MS: u64 = 2 * 3600 * 1000;
/// After the second. It doubles with each further one.
const FIRST_WAIT_MS: u64 = 30_000;
const MOST_DOUBLINGS: usize = 4;

/// Each with its game's id, and its time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WalkOuts(Vec<(u64, u64)>);

impl WalkOuts {
    pub fn add(&mut self, game: u64, now: u64) {
        self.0 = self.recent(now).collect();
        if self.0.iter().all(|known| known.0 != game) {
            self.0.push((game, now));
        }
    }

    pub fn pardon(&mut self, game: u64) {
        self.0.retain(|known| known.0 != game);
    }

    /// When the player may next be paired, if not now. The first is free.
    pub fn wait_ends(&self, now: u64) -> Option<u64> {
        let doublings = self.recent(now).count().checked_sub(2)?;
        let last = self.recent(now).map(|it| it.1).max()?;
        Some(last + (FIRST_WAIT_MS << doublings.min(MOST_DOUBLINGS))).filter(|&end| end > now)
    }

    fn recent(&self, now: u64) -> impl Iterator<Item = (u64, u64)> {
        let is_recent =
            move |it: &(u64, u64)| now.checked_sub(it.1).is_some_and(|age| age < KEPT_MS);
        self.0.iter().copied().filter(is_recent)
    }
}

impl Document for WalkOuts {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_walk_out_after_the_first_doubles_the_wait_until_they_are_forgotten() {
        let mut walk_outs = WalkOuts::default();
        let waits = [1, 2, 2, 3, 4, 5, 6, 7].map(|game| {
            walk_outs.add(game, 0);
            walk_outs.wait_ends(0).unwrap_or(0) / 1000
        });
        assert_eq!(waits, [0, 30, 30, 60, 120, 240, 480, 480]);
        assert_eq!(walk_outs.wait_ends(480_000), None);
        walk_outs.add(8, KEPT_MS);
        assert_eq!(walk_outs.wait_ends(KEPT_MS), None);
    }
}
