//! The document around the app.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use web_sys::{Element, FocusOptions, HtmlElement};

/// Sets an attribute of `<html>`.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

/// Sets an attribute, or removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// False if the player has asked their device for less motion.
pub fn has_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    !query.ok().flatten().is_some_and(|query| query.matches())
}

thread_local! {
    /// A mark, and the screen's name.
    static TITLE: RefCell<[String; 2]> = RefCell::default();
}

pub fn set_title(title: &str) {
    set_part_of_title(1, title);
}

/// Goes before the title, on every screen.
pub fn mark_title(mark: &str) {
    set_part_of_title(0, mark);
}

fn set_part_of_title(part: usize, text: &str) {
    TITLE.with_borrow_mut(|parts| {
        parts[part] = text.to_owned();
        document().set_title(&parts.concat());
    });
}

/// Moves the focus without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// A panic ends in a trap, on which public/boot.js shows the way back to the saved match. A release
/// traps at once, with no message.
pub fn log_panics() {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into());
        }));
    }
}
