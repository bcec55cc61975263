//! What this tab remembers of its screens, across pages and reloads. It is gone with the tab, and
//! the game does without it where storage is forbidden.

use leptos::prelude::window;

use super::storage::PREFIX;

fn session_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

pub fn remember(key: &str, value: &str) {
    if let Some(storage) = session_storage() {
        _ = storage.set_item(&[PREFIX, key].concat(), value);
    }
}

pub fn forget(key: &str) {
    if let Some(storage) = session_storage() {
        _ = storage.remove_item(&[PREFIX, key].concat());
    }
}

pub fn recall(key: &str) -> Option<String> {
    session_storage()?.get_item(&[PREFIX, key].concat()).ok()?
}
