//! Totals from before the ledger kept each game's id: counts alone.

use std::collections::{BTreeMap, BTreeSet};

use super::Opponent;

/// The rows of a recount. Its games may be in any device's rows too, so it is never added to them.
const RECOUNT: u64 = 0;

/// One old ledger's totals, or those of several that have shared games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Earlier {
    /// Wins and losses, by device and opponent. A row only grew, so of two copies the greater is true.
    pub rows: BTreeMap<(u64, Opponent), [u32; 2]>,
    /// The games that are known to be in those counts.
    pub games: BTreeSet<u64>,
}

impl Earlier {
    pub fn wins(&self, opponent: &Opponent) -> [u32; 2] {
        let (mut counted, mut recounted) = ([0; 2], [0; 2]);
        for ((device, other), wins) in &self.rows {
            match *device {
                _ if other != opponent => {}
                RECOUNT => recounted = *wins,
                _ => counted = add(counted, *wins),
            }
        }
        greater(counted, recounted)
    }

    /// Whether the two have counted any of the same games. If not, their totals add up.
    pub fn overlaps(&self, other: &Self) -> bool {
        let is_shared = |&(device, _): &(u64, Opponent)| {
            device != RECOUNT && other.rows.keys().any(|row| row.0 == device)
        };
        let has_no_games = self.games.is_empty() || other.games.is_empty();
        self.rows.keys().any(is_shared)
            || !self.games.is_disjoint(&other.games)
            || has_no_games && self.rows == other.rows
    }

    pub fn merge(&mut self, other: &Self) {
        for (row, &wins) in &other.rows {
            let known = self.rows.entry(row.clone()).or_default();
            *known = greater(*known, wins);
        }
        self.games.extend(&other.games);
    }
}

pub(super) fn greater(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].max(b[0]), a[1].max(b[1])]
}

pub(super) fn add(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].saturating_add(b[0]), a[1].saturating_add(b[1])]
}
