//! Keeps an audio context that really sounds. After the phone has been locked, iOS may leave one
//! dead although it says "running", and only a new one helps.

use std::cell::RefCell;

use web_sys::{AudioContext, AudioContextState};

use super::clock::now_ms;

/// A running context's clock moves at least once in this time.
const TICK_MS: u64 = 300;

struct Audio {
    context: AudioContext,
    /// Its clock at the last check, and the time of that check.
    checked: (f64, u64),
    was_hidden: bool,
}

thread_local! {
    static AUDIO: RefCell<Option<Audio>> = const { RefCell::new(None) };
}

/// Makes a context ahead of need, which takes longer than a frame.
pub(super) fn prepare() {
    AUDIO.with_borrow_mut(|audio| {
        if audio.is_none() {
            *audio = Audio::new();
        }
    });
}

/// Call from a tap: browsers start audio only then.
pub(super) fn wake() {
    AUDIO.with_borrow_mut(|audio| {
        if let Some(dead) = audio.take_if(Audio::may_be_dead) {
            _ = dead.context.close();
            *audio = Audio::new();
        }
        if let Some(audio) = audio.as_ref().filter(|audio| !audio.is_running()) {
            _ = audio.context.resume();
        }
    });
}

/// The context serves on until the next tap, which replaces it.
pub(super) fn note_hidden() {
    AUDIO.with_borrow_mut(|audio| audio.iter_mut().for_each(|audio| audio.was_hidden = true));
}

pub(super) fn running() -> Option<AudioContext> {
    AUDIO.with_borrow(|audio| {
        let audio = audio.as_ref().filter(|audio| audio.is_running())?;
        Some(audio.context.clone())
    })
}

impl Audio {
    fn new() -> Option<Self> {
        Some(Self {
            context: AudioContext::new().ok()?,
            checked: (-1.0, 0),
            was_hidden: false,
        })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn may_be_dead(&mut self) -> bool {
        let (clock, now) = (self.context.current_time(), now_ms());
        let is_due = now.abs_diff(self.checked.1) > TICK_MS;
        let is_frozen = is_due && clock == self.checked.0;
        if is_due {
            self.checked = (clock, now);
        }
        self.was_hidden || is_frozen
    }
}
