use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::clock::{sleep, uptime_ms};

/// Wakes nobody for a value that is already there.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

/// Starts work that ends with the current component or effect run. This is what keeps a late
/// answer out of a new match.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    let work: std::pin::Pin<Box<dyn Future<Output = ()>>> = Box::pin(work);
    untrack(|| spawn_local_scoped_with_cancellation(work));
}

/// For long work in the page. Awaiting it lets the page paint and take taps, if that is due.
pub fn breather() -> impl AsyncFn() {
    const SLICE_MS: u64 = 40;
    let since = std::cell::Cell::new(0);
    async move || {
        if uptime_ms() >= since.get() + SLICE_MS {
            sleep(0).await;
            since.set(uptime_ms());
        }
    }
}
