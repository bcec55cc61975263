//! A tap counts only for what the player could see when they decided on it.
//!
//! Whatever changes the meaning of the screen tells the gate. The gate then lies over the spot
//! where the player was tapping, and takes the rest of that run of taps. A tap anywhere else is
//! deliberate, and opens it.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::remounted::remounted;
use crate::platform::{events::listen, timer::Timer};

/// Taps closer together than this are one run.
const RUN_MS: u32 = 700;
/// Nobody sees a change, and answers it, in less.
const REACTION_MS: u32 = 250;

#[derive(Clone, Copy)]
pub struct TapGate {
    run: Timer,
    /// Where the last tap was.
    spot: StoredValue<[i32; 2]>,
    is_shut: RwSignal<bool>,
    /// While either runs, the gate lies over the whole screen.
    reaction: Timer,
    new_screen: Timer,
    is_pressed: StoredValue<bool>,
}

impl TapGate {
    pub fn provide() {
        let gate = Self {
            run: Timer::new(RUN_MS),
            spot: StoredValue::new([0; 2]),
            is_shut: RwSignal::new(false),
            reaction: Timer::new(REACTION_MS),
            new_screen: Timer::new(RUN_MS),
            is_pressed: StoredValue::new(false),
        };
        provide_context(gate);
        listen(&window(), "pointerdown", move |event| gate.press(&event));
        listen(&window(), "pointerup", move |event| gate.release(&event));
        // One who works a control by other means has seen the screen.
        listen(&window(), "input", move |_| gate.is_shut.set(false));
    }

    /// For a change that the player asked for: a page, a dialog, a swap of boards.
    pub fn shut(self) {
        self.is_shut.set(true);
    }

    /// For a change that came by itself, such as the turn. A tap that was on its way, wherever to,
    /// is stopped too.
    pub fn shut_for_surprise(self) {
        self.shut();
        self.reaction.start();
    }

    /// For a screen that came by itself. It takes no tap until the player has stopped tapping.
    pub fn shut_for_new_screen(self) {
        self.shut();
        self.new_screen.start();
    }

    fn press(self, event: &Event) {
        let is_on_gate = event_target::<web_sys::Element>(event).has_attribute("data-gate");
        self.is_pressed.set_value(is_on_gate);
        // A press on the gate counts once it is released: a swipe must not keep the gate shut.
        if !is_on_gate {
            self.is_shut.set(false);
            self.note(event);
        }
    }

    fn release(self, event: &Event) {
        self.note(event);
        if self.is_pressed.get_value() {
            self.shut();
            for wait in [self.reaction, self.new_screen] {
                if untrack(|| wait.is_running()) {
                    wait.start();
                }
            }
        }
    }

    fn note(self, event: &Event) {
        let event: &MouseEvent = event.unchecked_ref();
        self.spot.set_value([event.client_x(), event.client_y()]);
        self.run.start();
    }

    /// The page has one of these, and so does a modal dialog, which lies above all else.
    pub fn view(self) -> AnyView {
        let is_over_spot = move || self.is_shut.get() && self.run.is_running();
        let extent = move || {
            if self.reaction.is_running() || self.new_screen.is_running() {
                "screen"
            } else if is_over_spot() {
                "spot"
            } else {
                ""
            }
            .to_owned()
        };
        let place = move |axis: usize| {
            move || {
                let pixels = is_over_spot().then(|| self.spot.get_value()[axis]);
                pixels.unwrap_or(0).to_string()
            }
        };
        view! { <div data-gate=extent style=("--x", place(0)) style=("--y", place(1))></div> }
            .into_any()
    }
}

/// [`remounted`], for a view whose changes come by themselves and move what is under the finger.
pub fn remounted_by_surprise<V: IntoView + 'static>(
    draw: impl Fn() -> V + Send + 'static,
) -> AnyView {
    let (gate, was_drawn) = (tap_gate(), Cell::new(false));
    remounted(move || {
        if was_drawn.replace(true) {
            gate.shut_for_surprise();
        }
        draw()
    })
}

pub fn tap_gate() -> TapGate {
    expect_context()
}
