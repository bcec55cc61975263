//! Work that ends with the component or the effect run that started it. This is what keeps a late
//! answer or an old timer out of a new match.

use std::pin::Pin;

use leptos::{prelude::untrack, task::spawn_local_scoped_with_cancellation};

use super::clock::sleep;

pub fn spawn(work: impl Future<Output = ()> + 'static) {
    // Boxed, so that the wasm holds one copy of the machinery.
    fn spawn_boxed(work: Pin<Box<dyn Future<Output = ()>>>) {
        untrack(|| spawn_local_scoped_with_cancellation(work));
    }
    spawn_boxed(Box::pin(work));
}

pub fn after(ms: u32, work: impl FnOnce() + 'static) {
    let work: Box<dyn FnOnce()> = Box::new(work);
    after_boxed(ms, work);
}

fn after_boxed(ms: u32, work: Box<dyn FnOnce()>) {
    spawn(async move {
        sleep(ms).await;
        work();
    });
}
