//! Local storage, under a prefix of our own: other sites may share the origin.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::listen;

const PREFIX: &str = "sea-battle/";

/// Storage is full or forbidden.
#[derive(Debug)]
pub struct CantSave;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

pub fn set(key: &str, value: &str) -> Result<(), CantSave> {
    storage()
        .ok_or(CantSave)?
        .set_item(&[PREFIX, key].concat(), value)
        .map_err(|_| CantSave)
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        _ = storage.remove_item(&[PREFIX, key].concat());
    }
}

/// What follows `folder` in each key that starts with it.
pub fn names_in(folder: &str) -> Vec<String> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let prefix = [PREFIX, folder].concat();
    let keys = js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>());
    keys.iter()
        .filter_map(|key| Some(key.as_string()?.strip_prefix(&prefix)?.to_owned()))
        .collect()
}

/// Calls back when another tab changes a key that starts with `prefix`.
pub fn watch(prefix: &'static str, changed: impl Fn() + 'static) {
    listen(&window(), "storage", move |event| {
        let key = event.unchecked_into::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(&[PREFIX, prefix].concat())) {
            changed();
        }
    });
}
