//! Whether the page is on the screen.

use leptos::{ev, prelude::*};
use web_sys::VisibilityState;

use super::events::listen;

pub fn is_visible() -> bool {
    document().visibility_state() == VisibilityState::Visible
}

/// Calls back as the page is hidden, and as it is shown again.
pub fn on_change(changed: impl Fn() + 'static) {
    listen(&document(), ev::visibilitychange, move |_| changed());
}

/// A signal that is set at each such change.
pub fn use_is_visible() -> ReadSignal<bool> {
    let (visible, set_visible) = signal(is_visible());
    on_change(move || set_visible.set(is_visible()));
    visible
}
