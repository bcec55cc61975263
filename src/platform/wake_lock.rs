//! Keeps the screen on.

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::supports::supports;

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Promise;

    type WakeLockSentinel;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel) -> Promise;
}

struct Lock(Option<JsFuture>);

impl Drop for Lock {
    fn drop(&mut self) {
        let Some(request) = self.0.take() else { return };
        spawn_local(async {
            // A phone that is saving its battery refuses.
            if let Ok(sentinel) = request.await {
                _ = sentinel.unchecked_into::<WakeLockSentinel>().release();
            }
        });
    }
}

/// Until the calling effect runs again. Hiding the page ends it too.
pub fn hold() {
    if supports(&window().navigator(), "wakeLock") {
        StoredValue::new_local(Lock(Some(request("screen").into())));
    }
}
