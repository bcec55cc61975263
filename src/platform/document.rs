//! The document around the app.

use leptos::prelude::document;
use web_sys::{FocusOptions, HtmlElement};

/// Sets an attribute of `<html>`.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Moves the focus without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// A panic ends in a trap, on which public/boot.js shows the way back to the saved match.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        // The release build keeps no true locations.
        let message = if cfg!(debug_assertions) {
            panic.to_string()
        } else {
            panic.payload_as_str().unwrap_or_default().to_owned()
        };
        web_sys::console::error_1(&message.into());
    }));
}
