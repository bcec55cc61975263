//! The document around the app.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Animation, Element, FocusOptions, HtmlElement};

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

fn matches(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// False if the player has asked their device for less motion.
pub fn has_motion() -> bool {
    !matches("(prefers-reduced-motion: reduce)")
}

/// A touch screen that is small one way or the other.
pub fn is_phone() -> bool {
    matches("(pointer: coarse)") && matches("(max-device-width: 599px), (max-device-height: 599px)")
}

/// Skips to the end of whatever is playing.
pub fn finish_animations() {
    for animation in document().get_animations() {
        _ = animation.unchecked_into::<Animation>().finish();
    }
}

#[derive(Default)]
struct Title {
    mark: String,
    name: String,
}

thread_local! {
    static TITLE: RefCell<Title> = RefCell::default();
}

pub fn set_title(name: String) {
    change_title(|title| title.name = name);
}

/// Goes before the title, on every screen.
pub fn mark_title(mark: String) {
    change_title(|title| title.mark = mark);
}

fn change_title(change: impl FnOnce(&mut Title)) {
    TITLE.with_borrow_mut(|title| {
        change(title);
        document().set_title(&format!("{}{}", title.mark, title.name));
    });
}

/// Moves the focus without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
