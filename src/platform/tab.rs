//! What this tab remembers of its screens, across pages and reloads. It is gone with the tab, and
//! the game does without it where storage is forbidden.

use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};

use super::storage::prefixed;

fn session_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

pub fn remember(key: &str, value: &impl Serialize) {
    if let (Some(storage), Ok(text)) = (session_storage(), serde_json::to_string(value)) {
        _ = storage.set_item(&prefixed(key), &text);
    }
}

pub fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&session_storage()?.get_item(&prefixed(key)).ok()??).ok()
}
