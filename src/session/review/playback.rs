use leptos::prelude::*;

use crate::platform::timer::after;

const STEP_MS: u32 = 900;
/// Just long enough to see the sight.
const FIRST_STEP_MS: u32 = 400;

/// Walks a replay forward by itself.
#[derive(Clone, Copy)]
pub struct Playback {
    pub is_playing: RwSignal<bool>,
    /// The step that it has last come to.
    played: StoredValue<usize>,
}

impl Playback {
    /// While it plays, it asks for the step after the current one, up to the last.
    pub fn new(
        step: RwSignal<usize>,
        last: usize,
        starts: bool,
        go: impl Fn(usize) + Copy + 'static,
    ) -> Self {
        let (is_playing, played) = (RwSignal::new(starts), StoredValue::new(0));
        Effect::new(move || match (is_playing.get(), step.get()) {
            (true, step) if step < last => {
                after(if step == 0 { FIRST_STEP_MS } else { STEP_MS }, move || {
                    played.set_value(step + 1);
                    go(step + 1);
                });
            }
            (true, _) => is_playing.set(false),
            (false, _) => {}
        });
        Self { is_playing, played }
    }

    /// Whether it was the playback that came to this step.
    pub fn has_played(self, step: usize) -> bool {
        self.played.get_value() == step
    }

    pub fn pause(self) {
        self.played.set_value(0);
        self.is_playing.set(false);
    }

    pub fn toggle(self) {
        self.is_playing.update(|is_playing| *is_playing ^= true);
    }
}
