use leptos::prelude::*;

use crate::platform::{task::effect, timer::after};

const STEP_MS: u32 = 900;

/// Walks a replay forward by itself.
#[derive(Clone, Copy)]
pub struct Playback {
    pub is_playing: RwSignal<bool>,
}

impl Playback {
    /// While it plays, it asks for the step after the current one, up to the last.
    pub fn new(step: RwSignal<usize>, last: usize, go: impl Fn(usize) + Copy + 'static) -> Self {
        let is_playing = RwSignal::new(false);
        effect(move || match (is_playing.get(), step.get()) {
            (true, step) if step < last => after(STEP_MS, move || go(step + 1)),
            (true, _) => is_playing.set(false),
            (false, _) => {}
        });
        Self { is_playing }
    }

    pub fn pause(self) {
        self.is_playing.set(false);
    }

    pub fn toggle(self) {
        self.is_playing.update(|is_playing| *is_playing ^= true);
    }
}
