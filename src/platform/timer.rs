//! Timers that end with the component or the effect run that made them.

use std::rc::Rc;

use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

#[derive(Clone, Copy)]
pub struct Timer {
    start: Callback<()>,
    is_running: Signal<bool>,
}

impl Timer {
    /// A timer that has not been started.
    pub fn new(ms: u32, on_end: impl Fn() + 'static) -> Self {
        Self::boxed(ms, Rc::new(on_end))
    }

    // The wasm gets a copy of `use_timeout_fn` for each type of callback.
    fn boxed(ms: u32, on_end: Rc<dyn Fn()>) -> Self {
        let timeout = use_timeout_fn(move |()| on_end(), f64::from(ms));
        Self {
            start: Callback::new(timeout.start),
            is_running: timeout.is_pending,
        }
    }

    /// Starts the wait, or starts it again.
    pub fn start(self) {
        self.start.run(());
    }

    pub fn is_running(self) -> Signal<bool> {
        self.is_running
    }
}

pub fn after(ms: u32, work: impl Fn() + 'static) {
    Timer::new(ms, work).start();
}
