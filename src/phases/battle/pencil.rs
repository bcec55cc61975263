//! The gestures that pencil a cell out: a long press, a right click and the key X. On a cell in
//! the sight, a long press is only a slow tap.

use engine::Cell;
use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::aim::Aim;
use crate::{components::cell_of, platform::timer::after};

/// Longer than a slow tap, and no longer than Android waits before it opens a menu.
const HOLD_MS: u32 = 450;
/// A finger may drift this far and still be holding.
const SLOP_PX: u32 = 10;

#[derive(Clone, Copy)]
pub struct Pencil {
    on_mark: Callback<(Cell,)>,
    aim: Memo<Aim>,
    on_slow_tap: Callback<(Cell,)>,
    held: RwSignal<Option<Cell>>,
    /// The cell in the sight that has been held for long. A browser may send no click for it.
    slow_tap: StoredValue<Option<Cell>>,
    start: StoredValue<[i32; 2]>,
    /// Whether this press has made its mark. Then it makes no other, and is no tap.
    is_spent: StoredValue<bool>,
}

impl Pencil {
    pub fn new(on_mark: Callback<(Cell,)>, aim: Memo<Aim>, on_slow_tap: Callback<(Cell,)>) -> Self {
        let pencil = Self {
            on_mark,
            aim,
            on_slow_tap,
            held: RwSignal::new(None),
            slow_tap: StoredValue::new(None),
            start: StoredValue::new([0; 2]),
            is_spent: StoredValue::new(false),
        };
        Effect::new(move || {
            if let Some(cell) = pencil.held.get() {
                after(HOLD_MS, move || pencil.hold(cell));
            }
        });
        pencil
    }

    pub fn press(self, event: &MouseEvent) {
        self.is_spent.set_value(false);
        self.start.set_value([event.client_x(), event.client_y()]);
        let cell = cell_of(&event_target(event)).filter(|_| event.button() == 0);
        self.held.set(cell);
    }

    pub fn follow(self, event: &MouseEvent) {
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

    pub fn lift(self) {
        let slow_tap = self.slow_tap.get_value();
        self.release();
        if let Some(cell) = slow_tap {
            self.on_slow_tap.run((cell,));
        }
    }

    pub fn release(self) {
        self.slow_tap.set_value(None);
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
        if self.aim.get_untracked().cells.contains(cell) {
            self.slow_tap.set_value(Some(cell));
            self.is_spent.set_value(true);
        } else {
            self.mark(cell);
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        self.is_spent.set_value(false);
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.repeat());
        if is_plain && event.code() == "KeyX" {
            self.replace_menu(event.unchecked_ref());
            self.is_spent.set_value(false);
        }
    }

    /// Whether the click that has come is only the end of a long press.
    pub fn has_spent_press(self) -> bool {
        self.is_spent.get_value()
    }

    /// The same, once for each press.
    pub fn takes_click(self) -> bool {
        std::mem::take(&mut self.is_spent.write_value())
    }

    fn mark(self, cell: Cell) {
        self.release();
        if !std::mem::replace(&mut *self.is_spent.write_value(), true) {
            self.on_mark.run((cell,));
        }
    }
}
