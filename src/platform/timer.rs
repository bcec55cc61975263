//! Timers. All but [`after_paint`] end with the component or the effect run that made them.
//!
//! `use_timeout_fn` keeps a timer's id in an `i32`. The browser tests' clock gives greater ids, so
//! under it that timer can be neither restarted nor cancelled.

use leptos::prelude::*;

use super::{
    clock::{painted, sleep},
    task::spawn,
};

pub fn after(ms: u32, work: impl FnOnce() + 'static) {
    spawn(async move {
        sleep(ms).await;
        work();
    });
}

/// For work that a tap should not wait for. Nothing cancels it, so it may use no signal.
pub fn after_paint(work: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async {
        painted().await;
        work();
    });
}

/// A flag that goes down by itself, some time after it was last raised.
#[derive(Clone, Copy)]
pub struct Timer(RwSignal<bool>);

impl Timer {
    pub fn new(ms: u32) -> Self {
        let is_running = RwSignal::new(false);
        Effect::new(move || {
            if is_running.get() {
                after(ms, move || is_running.set(false));
            }
        });
        Self(is_running)
    }

    /// Starts the wait, or starts it again.
    pub fn start(self) {
        self.0.set(true);
    }

    pub fn stop(self) {
        self.0.set(false);
    }

    pub fn is_running(self) -> bool {
        self.0.get()
    }
}
