//! A finger, or a mouse, on the enemy's board. A press shows the sight, and its release is the tap:
//! the click comes later, and not at all after a slow one. A long press, a right click and the key X
//! pencil a cell out, but on a cell in the sight a long press is only a slow tap.

use engine::Cell;
use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::aim::Aim;
use crate::{
    components::cell_of,
    platform::{clock::uptime_ms, timer::after},
};

/// Longer than a slow tap, and no longer than Android waits before it opens a menu.
const HOLD_MS: u32 = 450;
/// A finger may drift this far and still be holding.
const SLOP_PX: u32 = 10;
/// A click that comes later than this after a release is not that of the release.
const CLICK_MS: u64 = 500;

#[derive(Clone, Copy)]
pub struct Finger {
    on_mark: Callback<(Cell,)>,
    aim: Memo<Aim>,
    held: RwSignal<Option<Cell>>,
    /// Whether the cell could be aimed at as it was pressed. If not, its click does what is to be done.
    is_aiming: StoredValue<bool>,
    start: StoredValue<[i32; 2]>,
    /// Whether this press has been a tap or a mark. Then it is nothing else, and its click is ignored.
    is_spent: StoredValue<bool>,
    lifted_at: StoredValue<u64>,
}

impl Finger {
    pub fn new(on_mark: Callback<(Cell,)>, aim: Memo<Aim>) -> Self {
        let finger = Self {
            on_mark,
            aim,
            held: RwSignal::new(None),
            is_aiming: StoredValue::new(false),
            start: StoredValue::new([0; 2]),
            is_spent: StoredValue::new(false),
            lifted_at: StoredValue::new(0),
        };
        Effect::new(move || {
            if let Some(cell) = finger.held.get() {
                after(HOLD_MS, move || finger.hold(cell));
            }
        });
        finger
    }

    /// The cell that a release would aim or fire at. Tracked.
    pub fn target(self) -> Option<Cell> {
        self.held.get().filter(|_| self.is_aiming.get_value())
    }

    /// For any press or key in the battle, before it is handled.
    pub fn start_anew(self) {
        self.is_spent.set_value(false);
        self.release();
    }

    /// A second finger ends the first one's press, and makes none of its own.
    pub fn press(self, event: &PointerEvent, can_aim_at: impl Fn(Cell) -> bool) {
        self.start.set_value([event.client_x(), event.client_y()]);
        let cell =
            cell_of(&event_target(event)).filter(|_| event.button() == 0 && event.is_primary());
        self.is_aiming.set_value(cell.is_some_and(can_aim_at));
        self.held.set(cell);
    }

    pub fn follow(self, event: &PointerEvent) {
        let [x, y] = self.start.get_value();
        if event
            .client_x()
            .abs_diff(x)
            .max(event.client_y().abs_diff(y))
            > SLOP_PX
        {
            self.release();
        }
    }

    /// The cell that has been tapped, if any.
    pub fn lift(self) -> Option<Cell> {
        let cell = untrack(|| self.target());
        self.lifted_at.set_value(uptime_ms());
        self.release();
        cell.inspect(|_| self.is_spent.set_value(true))
    }

    /// Spares the browser a click that would be ignored.
    pub fn prevent_click(self, touch_end: &Event) {
        if touch_end.cancelable() && self.takes_click() {
            touch_end.prevent_default();
        }
    }

    pub fn release(self) {
        if self.held.get_untracked().is_some() {
            self.held.set(None);
        }
    }

    pub fn replace_menu(self, event: &Event) {
        if let Some(cell) = cell_of(&event_target(event)) {
            event.prevent_default();
            match self.held.get_untracked() {
                Some(held) => self.hold(held),
                None => self.mark(cell),
            }
        }
    }

    fn hold(self, cell: Cell) {
        if !self.aim.get_untracked().cells.contains(cell) {
            self.mark(cell);
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.repeat());
        if is_plain && event.code() == "KeyX" {
            self.replace_menu(event.unchecked_ref());
            self.is_spent.set_value(false);
        }
    }

    /// Whether the click that has come is only the end of a press that has done its work.
    pub fn has_spent_press(self) -> bool {
        self.is_spent.get_value() && uptime_ms() < self.lifted_at.get_value() + CLICK_MS
    }

    /// The same, once for each press.
    pub fn takes_click(self) -> bool {
        let is_taken = self.has_spent_press();
        self.is_spent.set_value(false);
        is_taken
    }

    fn mark(self, cell: Cell) {
        self.release();
        if !std::mem::replace(&mut *self.is_spent.write_value(), true) {
            self.on_mark.run((cell,));
        }
    }
}
