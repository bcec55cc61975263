use std::pin::Pin;

use leptos::{
    prelude::{Effect, ReadUntracked, RwSignal, Set, untrack},
    task::spawn_local_scoped_with_cancellation,
};

/// `Effect::new`, of which the wasm would otherwise hold a copy for each closure.
pub fn effect(run: impl FnMut() + 'static) {
    fn effect_boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    effect_boxed(Box::new(run));
}

/// Wakes nobody for a value that is already there.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

/// Starts work that ends with the current component or effect run. This is what keeps a late
/// answer out of a new match.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    // Boxed, so that the wasm holds one copy of the machinery.
    fn spawn_boxed(work: Pin<Box<dyn Future<Output = ()>>>) {
        untrack(|| spawn_local_scoped_with_cancellation(work));
    }
    spawn_boxed(Box::pin(work));
}
