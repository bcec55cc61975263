//! Relays refuse an event with a wrong date, and phones' clocks are often wrong.

use std::ops::RangeInclusive;

/// A host tells whole seconds, and its reply takes time.
const TOLERANCE_MS: u64 = 10_000;

/// How many milliseconds a phone's clock is ahead, by the earliest and the latest time that a
/// host's reply allows. The phone's own time stands if it can be right.
///
/// ```
/// let (date, age) = (1_000_000_000, 200_000_000);
/// assert_eq!(online::clock_error(date + 2000, date..=date + age), 0);
/// assert_eq!(online::clock_error(date - 60_000, date..=date + age), -60_000);
/// ```
pub fn clock_error(own: u64, hosts: RangeInclusive<u64>) -> i64 {
    let nearest = own.clamp(*hosts.start(), *hosts.end());
    if own.abs_diff(nearest) <= TOLERANCE_MS {
        return 0;
    }
    own.cast_signed() - nearest.cast_signed()
}
