//! «Повторить», after a part of the game has failed to load.

use leptos::prelude::*;
use web_sys::Event;

use super::web_worker;

#[derive(Clone, Copy)]
pub struct Retry(Signal<bool>);

impl Retry {
    pub fn provide(has_unsaved: Signal<bool>) {
        provide_context(Self(has_unsaved));
    }

    /// The host may have replaced this release's files, and then only a reload can succeed.
    /// public/boot.js finds that out, unless a reload would lose something.
    pub fn prepare(self) {
        web_worker::allow_more_starts();
        if let (false, Ok(event)) = (self.0.get_untracked(), Event::new("check-release")) {
            _ = window().dispatch_event(&event);
        }
    }
}

pub fn use_retry() -> Retry {
    expect_context()
}
