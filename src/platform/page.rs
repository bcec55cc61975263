//! The document around the app: its address, its root, focus and announcements.

use std::sync::OnceLock;

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement};

/// The id of the live region that [`announce`] writes to.
pub const ANNOUNCER: &str = "announcer";
const ANNOUNCEMENTS_KEPT: u32 = 8;

/// The absolute address of something in the site, wherever the site is hosted.
pub fn address_of(path: &str) -> String {
    // Read once: the base is relative, and some browsers resolve it anew after a navigation.
    static BASE: OnceLock<String> = OnceLock::new();
    [
        BASE.get_or_init(|| document().base_uri().ok().flatten().unwrap_or_default()),
        path,
    ]
    .concat()
}

/// The path of the site's root, with its last slash.
pub fn base_path() -> String {
    address_of("").split_off(window().location().origin().unwrap_or_default().len())
}

/// Makes the address bar show this path, as a new entry unless it already does.
pub fn ensure_address(path: &str) {
    let location = window().location();
    if location.href() != location.origin().map(|origin| origin + path) {
        _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(path)));
    }
}

pub fn go_back() {
    _ = window().history().and_then(|history| history.back());
}

pub fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector) {
        _ = element.set_attribute(name, value);
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Moves the focus without scrolling.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element
            .unchecked_into::<HtmlElement>()
            .focus_with_options(&options);
    }
}

/// Has a screen reader say this after what it is saying already.
pub fn announce(message: &str) {
    let (Some(log), Ok(line)) = (
        document().get_element_by_id(ANNOUNCER),
        document().create_element("p"),
    ) else {
        return;
    };
    line.set_text_content(Some(message));
    _ = log.append_child(&line);
    if let Some(oldest) = log
        .first_element_child()
        .filter(|_| log.child_element_count() > ANNOUNCEMENTS_KEPT)
    {
        oldest.remove();
    }
}

pub fn clear_announcements() {
    if let Some(log) = document().get_element_by_id(ANNOUNCER) {
        log.set_text_content(None);
    }
}

pub fn remove_splash() {
    if let Some(splash) = find("#splash") {
        splash.remove();
    }
}

/// A panic ends in a trap, on which public/boot.js shows the way back to the saved match.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
