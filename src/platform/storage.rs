use leptos::{ev, prelude::window};
use wasm_bindgen::JsCast;

use super::{events::listen, supports::supports};

/// Texts under keys, which outlive the page and are shared with other tabs.
pub trait Storage: Sync {
    fn get(&self, key: &str) -> Option<String>;

    fn set(&self, key: &str, value: &str) -> Result<(), CantSave>;

    fn remove(&self, key: &str);

    /// What follows `folder` in each key that starts with it.
    fn names_in(&self, folder: &str) -> Vec<String>;

    /// Calls back when another tab changes a key that starts with `prefix`.
    fn watch(&self, prefix: &str, changed: Box<dyn Fn() + Send>);
}

/// Storage is full or forbidden.
#[derive(Debug, PartialEq)]
pub struct CantSave;

/// The browser's, under a prefix of our own: other sites may share the origin.
pub struct LocalStorage;

pub(super) fn prefixed(key: &str) -> String {
    format!("sea-battle/{key}")
}

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// Asks the browser not to erase the site's data when it is short of room or long unvisited.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if supports(&navigator, "storage") && supports(&navigator.storage(), "persist") {
        _ = navigator.storage().persist();
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(&prefixed(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CantSave> {
        let storage = local_storage().ok_or(CantSave)?;
        storage
            .set_item(&prefixed(key), value)
            .map_err(|_| CantSave)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = local_storage() {
            _ = storage.remove_item(&prefixed(key));
        }
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let Some(storage) = local_storage() else {
            return Vec::new();
        };
        let prefix = prefixed(folder);
        let keys = js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>());
        keys.iter()
            .filter_map(|key| Some(key.as_string()?.strip_prefix(&prefix)?.to_owned()))
            .collect()
    }

    fn watch(&self, prefix: &str, changed: Box<dyn Fn() + Send>) {
        let prefix = prefixed(prefix);
        listen(&window(), ev::storage, move |event| {
            let key = event.key();
            if key.is_none_or(|key| key.starts_with(&prefix)) {
                changed();
            }
        });
    }
}
