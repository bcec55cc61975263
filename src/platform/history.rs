//! How the tab came to the entry of its history that it is at.

use std::cell::{Cell, RefCell};

use leptos::{
    ev,
    prelude::{document, window, window_event_listener_untyped},
};
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::events::listen;

/// The state of the entry at which this visit began.
const FIRST_ENTRY: &str = "first";
/// The state of every other entry that the game makes. So one with no state is a new visit's.
pub const LATER_ENTRY: &str = "later";
/// A dialog gets a twin of its page's entry, for Back to leave. These end the two states.
const COVERED: &str = " covered";
const TWIN: &str = " twin";

thread_local! {
    static IS_ON_TWIN: Cell<bool> = const { Cell::new(false) };
    /// The address of the entry under the latest twin.
    static COVERED_ADDRESS: RefCell<String> = RefCell::default();
    static IS_RETURN: Cell<bool> = const { Cell::new(false) };
    static HAS_GONE_BACK: Cell<bool> = const { Cell::new(false) };
}

/// Call before the router starts: its listeners draw the next page, and so must come after these.
pub fn follow() {
    IS_RETURN.set(!entry_state().is_empty());
    IS_ON_TWIN.set(entry_state().ends_with(TWIN));
    if !is_return() {
        set_state(FIRST_ENTRY);
    }
    // `listen` would start only after the router has.
    window_event_listener_untyped("popstate", |event| {
        IS_RETURN.set(true);
        HAS_GONE_BACK.set(true);
        pass_spent_twin(&event);
    });
    listen(&document(), ev::click, |_| move_on());
}

/// Makes the next Back stay on this page.
pub fn add_dialog_entry() {
    let (state, address) = (
        entry_state(),
        window().location().href().unwrap_or_default(),
    );
    let is_same_page = COVERED_ADDRESS.replace(address.clone()) == address;
    if !(is_same_page && state.ends_with(TWIN)) {
        set_state(&format!("{state}{COVERED}"));
        let twin = format!("{state}{TWIN}").into();
        _ = (window().history()).and_then(|history| history.push_state(&twin, ""));
    }
    IS_ON_TWIN.set(true);
}

/// A twin outlives a dialog that is closed by a button, since going back would race with the next
/// tap. Back from it then takes one more step.
fn pass_spent_twin(event: &Event) {
    let state = entry_state();
    let uncovered = state.strip_suffix(COVERED);
    let is_from_twin = IS_ON_TWIN.replace(uncovered.unwrap_or(&state).ends_with(TWIN));
    let Some(state) = uncovered else { return };
    set_state(state);
    if is_from_twin && matches!(document().query_selector("dialog[open]"), Ok(None)) {
        _ = window().history().and_then(|history| history.back());
        // Before the visit's first entry there may be none, and then the router must draw that one.
        if state != FIRST_ENTRY {
            event.stop_immediate_propagation();
        }
    }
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
    entry_state().starts_with(FIRST_ENTRY)
}

/// The state for a new entry, or for one in place of this.
pub(super) fn next_state(in_place: bool) -> JsValue {
    let kept = Some(entry_state()).filter(|state| in_place && !state.is_empty());
    kept.as_deref().unwrap_or(LATER_ENTRY).into()
}

/// Empty if it has none.
fn entry_state() -> String {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|it| it.as_string()).unwrap_or_default()
}

fn set_state(state: &str) {
    _ = (window().history()).and_then(|history| history.replace_state(&state.into(), ""));
}
