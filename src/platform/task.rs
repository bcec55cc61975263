use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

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
