//! Keeps a client that spoils pairings away from the others. The queue can't tell which of two is
//! to blame, but one who spoils them fails with everybody.

use std::{collections::BTreeMap, net::IpAddr};

const KEPT_MS: u64 = 15 * 60_000;
/// Two clients that have failed so often in a row are kept apart, for a while.
const FAILURES_OF_TWO: u32 = 2;
/// A client is kept from all others if so many more have failed with it than have fought.
const ACCUSERS: u32 = 3;
/// From the last failure. It doubles with each further one.
const FIRST_WAIT_MS: u64 = 60_000;

/// For each client, what the others have reported of it.
#[derive(Default)]
pub struct Standings(BTreeMap<IpAddr, Standing>);

#[derive(Default)]
struct Standing {
    reports: BTreeMap<IpAddr, Report>,
    barred_until: u64,
}

#[derive(Default)]
struct Report {
    /// In a row, up to the latest pairing.
    failures: u32,
    at: u64,
}

/// When the wait ends that so many failures have earned.
fn wait_ends(failures: u32, least: u32, last: u64) -> u64 {
    (failures.checked_sub(least)).map_or(0, |more| last + (FIRST_WAIT_MS << more.min(4)))
}

impl Standings {
    /// Says whether a pairing with `client` has come to a battle.
    pub fn report(&mut self, client: IpAddr, by: IpAddr, has_fought: bool, now: u64) {
        // Or a client could mend its own standing; and a class at one address would spoil theirs.
        if client == by {
            return;
        }
        let standing = self.0.entry(client).or_default();
        let report = standing.reports.entry(by).or_default();
        report.failures = if has_fought { 0 } else { report.failures + 1 };
        report.at = now;
        if !has_fought {
            let accusers = standing
                .reports
                .values()
                .filter(|it| it.failures > 0)
                .count();
            let lead = (2 * accusers).saturating_sub(standing.reports.len());
            standing.barred_until = wait_ends(lead as u32, ACCUSERS, now);
        }
    }

    pub fn allow(&self, one: IpAddr, other: IpAddr, now: u64) -> bool {
        let may_meet = |client, other| {
            self.0.get(client).is_none_or(|standing: &Standing| {
                let apart = (standing.reports.get(other))
                    .map(|it| wait_ends(it.failures, FAILURES_OF_TWO, it.at));
                now >= standing.barred_until.max(apart.unwrap_or(0))
            })
        };
        one == other || may_meet(&one, &other) && may_meet(&other, &one)
    }

    pub fn forget_old(&mut self, now: u64) {
        self.0.retain(|_, standing| {
            standing
                .reports
                .retain(|_, report| now < report.at + KEPT_MS);
            !standing.reports.is_empty()
        });
    }
}
