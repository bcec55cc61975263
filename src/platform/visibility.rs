//! Whether the page is on the screen. `use_document_visibility` would add 2 kB to the download.

use leptos::prelude::*;
use web_sys::VisibilityState;

use super::events::listen;

/// Calls back as the page is hidden, and as it is shown again.
pub fn on_change(changed: impl Fn() + 'static) {
    listen(&document(), "visibilitychange", move |_| changed());
}

/// A signal that is set at each such change.
pub fn use_is_visible() -> RwSignal<bool> {
    let now = || document().visibility_state() == VisibilityState::Visible;
    let is_visible = RwSignal::new(now());
    on_change(move || is_visible.set(now()));
    is_visible
}
