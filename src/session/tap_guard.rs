use leptos::prelude::untrack;

use crate::platform::timer::Timer;

/// Holds a control shut until the player has stopped tapping, so that a burst of taps meant for
/// one screen never acts on the next.
#[derive(Clone, Copy)]
pub struct TapGuard(Timer);

impl TapGuard {
    /// For the board, after taps that hurried the opponent.
    pub fn for_battle() -> Self {
        Self(Timer::new(350))
    }

    /// For the cover, after the shooter's last taps. It starts shut.
    pub fn for_cover() -> Self {
        let guard = Self(Timer::new(700));
        guard.shut();
        guard
    }

    /// Shuts the guard, or starts its wait again.
    pub fn shut(self) {
        self.0.start();
    }

    pub fn note_tap(self) {
        if untrack(|| self.is_shut()) {
            self.shut();
        }
    }

    pub fn is_shut(self) -> bool {
        self.0.is_running()
    }
}
