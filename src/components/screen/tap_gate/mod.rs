//! What can't be undone waits for a run of taps to end, if that run began before the screen was as
//! it is. Every other tap is taken, and one that is held back shows it.
//!
//! Whatever changes the meaning of the screen tells the gate, and whatever can't be undone has the
//! class `guarded`.

mod controls;
mod gate;
#[cfg(test)]
mod tests;

use leptos::{ev, prelude::*};
use web_sys::MouseEvent;

use self::gate::{Act, Gate};
use super::announcer::announce;
use crate::{
    platform::{clock::uptime_ms, events::listen, task::spawn, timer::after},
    text::t,
};

/// Carries the [`Gate`].
#[derive(Clone, Copy)]
pub struct TapGate(RwSignal<Gate>);

impl TapGate {
    pub fn provide() {
        let (gate, press) = (RwSignal::new(Gate::default()), StoredValue::new((0, false)));
        provide_context(Self(gate));
        Effect::new(move || {
            let now = uptime_ms();
            if let Some(deadline) = gate.read().deadline(now) {
                after((deadline - now) as u32, move || gate.notify());
            }
            spawn(async move {
                // By then the change is drawn.
                leptos::task::tick().await;
                Self(gate).hold_controls();
            });
        });

        let spot = |event: &MouseEvent| (event.client_x(), event.client_y());
        listen(&window(), ev::pointerdown, move |event| {
            Self(gate).hold_controls();
            let is_held = controls::is_held_at(spot(&event));
            press.set_value((uptime_ms(), is_held));
            if !is_held && controls::is_guarded(&event_target(&event)) {
                gate.write().open();
            }
        });
        // A swipe ends otherwise, and is no tap.
        listen(&window(), ev::pointerup, move |event| {
            let (pressed, is_held) = press.get_value();
            gate.write()
                .tap(spot(&event), is_held, pressed, uptime_ms());
            Self(gate).hold_controls();
        });
        // One who works a control by other means has seen the screen.
        listen(&window(), ev::input, move |_| gate.write().open());
    }

    /// Call when a guarded control has come to the page later than its change was told.
    pub fn hold_controls(self) {
        let (gate, now) = (self.0.get_untracked(), uptime_ms());
        controls::release_all();
        // A shot is held whenever anything is. Measuring the controls costs a layout.
        if gate.holds(Act::Shot, now) {
            controls::hold(|act| gate.holds(act, now));
        }
    }

    /// For a change that the player asked for: a page, a dialog, a swap of boards.
    pub fn shut(self) {
        self.0.update(Gate::shut);
    }

    /// For a change that came by itself, such as the turn. A tap that was on its way, wherever to,
    /// is held too.
    pub fn shut_for_surprise(self) {
        self.0.write().shut_for_surprise(uptime_ms());
    }

    /// For the cover or a result. It is not left until the player has stopped tapping.
    pub fn shut_for_ending(self) {
        self.0.write().shut_for_ending(uptime_ms());
    }

    /// For a tap in the opponent's turn: the rest of its run may aim, but not fire.
    pub fn note_out_of_turn(self) {
        self.0.update(Gate::note_out_of_turn);
    }

    /// Whether a tap on the cell in the sight would be held back. Tracked.
    pub fn holds_shot(self) -> bool {
        self.0.read().holds(Act::Shot, uptime_ms())
    }

    /// Shows a tap that was held back. The page has one of these, and so does a modal dialog, which
    /// lies above all else.
    pub fn view(self) -> impl IntoView {
        let spot = Memo::new(move |_| self.0.read().held_at(uptime_ms()));
        let along =
            move |axis: fn(gate::Spot) -> i32| move || spot.get().map_or(0, axis).to_string();
        let is_near_top = move || spot.get().is_some_and(|(_, y)| y < 160);
        let sign = move || {
            announce(&t!("tap-held"));
            view! {
                <div
                    class="held-tap"
                    aria-hidden="true"
                    style=("--x", along(|spot| spot.0))
                    style=("--y", along(|spot| spot.1))
                >
                    <i></i>
                    <p class="toast" class:low=is_near_top>
                        {t!("tap-held")}
                    </p>
                </div>
            }
        };
        view! { <Show when=move || spot.get().is_some()>{sign()}</Show> }
    }
}

pub fn tap_gate() -> TapGate {
    expect_context()
}
