//! How the tab came to the entry of its history that it is at.

use std::cell::Cell;

use leptos::{
    ev,
    prelude::{document, window, window_event_listener_untyped},
};
use wasm_bindgen::JsValue;

use super::events::listen;

/// The state of the entry at which this visit began.
const FIRST_ENTRY: &str = "first";
/// The state of every other entry that the game makes. So one with no state is a new visit's.
pub const LATER_ENTRY: &str = "later";

thread_local! {
    static IS_RETURN: Cell<bool> = const { Cell::new(false) };
    static HAS_GONE_BACK: Cell<bool> = const { Cell::new(false) };
}

/// Call before the router starts: its listeners draw the next page, and so must come after these.
pub fn follow() {
    IS_RETURN.set(entry_state().is_some_and(|state| state.is_truthy()));
    if !is_return() {
        _ = window()
            .history()
            .and_then(|history| history.replace_state(&FIRST_ENTRY.into(), ""));
    }
    // `listen` would start only after the router has.
    window_event_listener_untyped("popstate", |_| {
        IS_RETURN.set(true);
        HAS_GONE_BACK.set(true);
    });
    listen(&document(), ev::click, |_| move_on());
}

/// For a page that is being drawn: whether Back, Forward or a reload led to it.
pub fn is_return() -> bool {
    IS_RETURN.get()
}

/// The same, but not a reload, which may be a tab restored on another day.
pub fn is_back_or_forward() -> bool {
    is_return() && HAS_GONE_BACK.get()
}

pub(super) fn move_on() {
    IS_RETURN.set(false);
}

pub(super) fn is_first_entry() -> bool {
    entry_state().is_some_and(|state| state == FIRST_ENTRY)
}

/// The state for a new entry, or for one in place of this.
pub(super) fn next_state(in_place: bool) -> JsValue {
    let is_first = in_place && is_first_entry();
    if is_first { FIRST_ENTRY } else { LATER_ENTRY }.into()
}

fn entry_state() -> Option<JsValue> {
    window().history().and_then(|history| history.state()).ok()
}
