//! How the tab came to the entry of its history that it is at.

use std::cell::Cell;

use js_sys::Reflect;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::events::listen;

/// The state of the entry at which this visit began.
const FIRST_ENTRY: &str = "first";

thread_local! {
    static IS_RETURN: Cell<bool> = const { Cell::new(false) };
}

/// Call before the router starts: its listeners draw the next page, and so must come after these.
pub fn follow() {
    IS_RETURN.set(!is_new_visit());
    if !is_return() {
        _ = window()
            .history()
            .and_then(|history| history.replace_state(&FIRST_ENTRY.into(), ""));
    }
    listen(&window(), "popstate", |_| IS_RETURN.set(true));
    listen(&document(), "click", |_| move_on());
}

/// For a page that is being drawn: whether Back, Forward or a reload led to it.
pub fn is_return() -> bool {
    IS_RETURN.get()
}

pub(super) fn move_on() {
    IS_RETURN.set(false);
}

pub(super) fn is_first_entry() -> bool {
    entry_state().is_some_and(|state| state == FIRST_ENTRY)
}

pub(super) fn entry_state() -> Option<JsValue> {
    window().history().and_then(|history| history.state()).ok()
}

fn is_new_visit() -> bool {
    let load = window()
        .performance()
        .map(|performance| performance.get_entries_by_type("navigation").get(0));
    let kind = load.and_then(|load| Reflect::get(&load, &"type".into()).ok()?.as_string());
    kind.is_none_or(|kind| kind == "navigate")
}
