//! A tap counts only for what the player could see when they decided on it.
//!
//! Whatever changes the meaning of the screen tells the gate. The gate then lies over the spot
//! where the player was tapping, and takes the rest of that run of taps. A tap anywhere else is
//! deliberate, and opens it.

mod gate;

use leptos::{ev, prelude::*};
use web_sys::{Element, MouseEvent};

use self::gate::{Extent, Gate};
use crate::platform::{clock::uptime_ms, events::listen, timer::after};

/// The [`Gate`] as an unseen element.
#[derive(Clone, Copy)]
pub struct TapGate {
    gate: RwSignal<Gate>,
    extent: Memo<Extent>,
}

impl TapGate {
    pub fn provide() {
        let gate = RwSignal::new(Gate::default());
        let extent = Memo::new(move |_| gate.read().extent(uptime_ms()));
        provide_context(Self { gate, extent });
        Effect::new(move || {
            let now = uptime_ms();
            if let Some(deadline) = gate.read().deadline(now) {
                after((deadline - now) as u32, move || gate.notify());
            }
        });

        let spot = |event: &MouseEvent| (event.client_x(), event.client_y());
        listen(&window(), ev::pointerdown, move |event| {
            let is_on_gate = event_target::<Element>(&event).has_attribute("data-gate");
            gate.write().press(spot(&event), is_on_gate, uptime_ms());
        });
        listen(&window(), ev::pointerup, move |event| {
            gate.write().release(spot(&event), uptime_ms());
        });
        // One who works a control by other means has seen the screen.
        listen(&window(), ev::input, move |_| gate.write().open());
    }

    /// For a change that the player asked for: a page, a dialog, a swap of boards.
    pub fn shut(self) {
        self.gate.update(Gate::shut);
    }

    /// For a change that came by itself, such as the turn. A tap that was on its way, wherever to,
    /// is stopped too.
    pub fn shut_for_surprise(self) {
        self.gate.write().shut_for_surprise(uptime_ms());
    }

    /// For the cover or a result. It takes no tap until the player has stopped tapping.
    pub fn shut_for_ending(self) {
        self.gate.write().shut_for_ending(uptime_ms());
    }

    /// The page has one of these, and so does a modal dialog, which lies above all else.
    pub fn view(self) -> impl IntoView {
        let name = move || match self.extent.get() {
            Extent::Nothing => "",
            Extent::Spot(_) => "spot",
            Extent::Screen => "screen",
        };
        let spot = move || match self.extent.get() {
            Extent::Spot(spot) => spot,
            Extent::Nothing | Extent::Screen => (0, 0),
        };
        view! {
            <div
                data-gate=name
                style=("--x", move || spot().0.to_string())
                style=("--y", move || spot().1.to_string())
            ></div>
        }
    }
}

pub fn tap_gate() -> TapGate {
    expect_context()
}
