use leptos::prelude::*;

use crate::platform::task::after;

/// Holds a control shut until the player has stopped tapping, so that a burst of taps meant for
/// one screen never acts on the next.
#[derive(Clone, Copy)]
pub struct TapGuard(RwSignal<bool>);

impl TapGuard {
    pub fn new(quiet_ms: u32) -> Self {
        let is_shut = RwSignal::new(false);
        Effect::new(move || {
            if is_shut.get() {
                after(quiet_ms, move || is_shut.set(false));
            }
        });
        Self(is_shut)
    }

    /// Shuts the guard, or starts its wait again.
    pub fn shut(self) {
        self.0.set(true);
    }

    pub fn note_tap(self) {
        if self.0.get_untracked() {
            self.shut();
        }
    }

    pub fn is_shut(self) -> bool {
        self.0.get()
    }
}
