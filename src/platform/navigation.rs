//! Where the site is hosted, and the tab's history.

use std::sync::OnceLock;

use js_sys::Reflect;
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate, location::State};
use wasm_bindgen::JsValue;

use super::events::listen;

/// The state of the history entry at which this visit began.
const FIRST_ENTRY: &str = "first";

/// The path of the site's root, with its last slash.
pub fn base_path() -> &'static str {
    // Read once: some browsers resolve the base anew after a navigation.
    static BASE: OnceLock<String> = OnceLock::new();
    BASE.get_or_init(|| {
        let mut base = document().base_uri().ok().flatten().unwrap_or_default();
        base.split_off(address_of("").len())
    })
}

/// The whole address of a path.
pub fn address_of(path: &str) -> String {
    window().location().origin().unwrap_or_default() + path
}

/// The whole address of one of the site's files.
pub fn address_of_file(name: &str) -> String {
    address_of(base_path()) + name
}

/// For going somewhere in place of the current entry of the history.
pub fn in_place() -> NavigateOptions {
    NavigateOptions {
        resolve: false,
        replace: true,
        scroll: false,
        state: State::new(entry_state()),
    }
}

fn entry_state() -> Option<JsValue> {
    window().history().and_then(|history| history.state()).ok()
}

/// A reload, Back and Forward come to an entry that the tab has had before.
fn is_new_visit() -> bool {
    let load = window()
        .performance()
        .map(|performance| performance.get_entries_by_type("navigation").get(0));
    let kind = load.and_then(|load| Reflect::get(&load, &"type".into()).ok()?.as_string());
    kind.is_none_or(|kind| kind == "navigate")
}

/// Moves between pages from code. A link does without it.
#[derive(Clone, Copy)]
pub struct Navigation(Callback<(String, NavigateOptions)>);

impl Navigation {
    /// Call inside the router.
    pub fn provide() {
        let navigate = use_navigate();
        let navigation = Self(Callback::new(move |(path, options): (String, _)| {
            navigate(&path, options);
        }));
        provide_context(navigation);
        if is_new_visit() {
            _ = window()
                .history()
                .and_then(|history| history.replace_state(&FIRST_ENTRY.into(), ""));
        }
        // The router loses its place after Forward, and then takes a link to the page before for
        // a link to this one, and leaves the address unchanged. This tells it where it is.
        listen(&window(), "popstate", move |_| {
            navigation.redirect(window().location().href().unwrap_or_default());
        });
    }

    pub fn go(self, path: String) {
        self.0.run((
            path,
            NavigateOptions {
                resolve: false,
                ..NavigateOptions::default()
            },
        ));
    }

    /// Goes there in place of this page.
    pub fn redirect(self, path: String) {
        self.0.run((path, in_place()));
    }

    /// To the previous page, or to the site's root for one who came straight here.
    pub fn back(self) {
        if entry_state().is_some_and(|state| state == FIRST_ENTRY) {
            self.go(base_path().to_owned());
        } else {
            _ = window().history().and_then(|history| history.back());
        }
    }
}

pub fn use_navigation() -> Navigation {
    expect_context()
}
