use std::pin::Pin;

use leptos::{prelude::untrack, task::spawn_local_scoped_with_cancellation};

/// Starts work that ends with the current component or effect run. This is what keeps a late
/// answer out of a new match.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    // Boxed, so that the wasm holds one copy of the machinery.
    fn spawn_boxed(work: Pin<Box<dyn Future<Output = ()>>>) {
        untrack(|| spawn_local_scoped_with_cancellation(work));
    }
    spawn_boxed(Box::pin(work));
}
