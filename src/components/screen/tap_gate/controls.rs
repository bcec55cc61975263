//! The controls on the page whose acts can't be undone. A held one lets no tap reach it.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::gate::{Act, Spot};

/// The class `guarded` is for a button, or for all that are in a part of the screen.
/// `data-guarded` is for an area that is one control, and `.drag-area` for the ships on a board.
const GUARDED: &str = ":is(.drag-area [data-ship], .guarded :is(button, a, label), button.guarded, [data-fires], [data-guarded])";
/// A disabled control is marked too, as it may be enabled before the hold ends.
const HELD: &str = "data-held";

fn all(selector: &str) -> Vec<Element> {
    let found = document().query_selector_all(selector).ok();
    let nodes = found
        .iter()
        .flat_map(|list| (0..list.length()).filter_map(|at| list.get(at)));
    nodes.map(JsCast::unchecked_into).collect()
}

/// Nothing behind a dialog can be tapped.
fn within_reach() -> Vec<Element> {
    let dialog = all("dialog[open]").pop();
    let mut controls = all(GUARDED);
    controls.retain(|control| dialog.iter().all(|dialog| dialog.contains(Some(control))));
    controls
}

fn corners(control: &Element) -> (Spot, Spot) {
    let area = control.get_bounding_client_rect();
    (
        (area.left() as i32, area.top() as i32),
        (area.right() as i32, area.bottom() as i32),
    )
}

pub fn release_all() {
    for control in all(&format!("[{HELD}]")) {
        _ = control.remove_attribute(HELD);
    }
}

pub fn hold(holds: impl Fn(Act) -> bool) {
    let mut controls = within_reach();
    controls.retain(|control| {
        let (from, to) = corners(control);
        holds(if control.has_attribute("data-fires") {
            Act::Shot
        } else {
            Act::Button(from, to)
        })
    });
    for control in controls {
        _ = control.set_attribute(HELD, "");
    }
}

pub fn is_held_at((x, y): Spot) -> bool {
    let mut areas = all(&format!("[{HELD}]:not(:disabled)"))
        .into_iter()
        .map(|control| corners(&control));
    areas.any(|(from, to)| (from.0..=to.0).contains(&x) && (from.1..=to.1).contains(&y))
}

pub fn is_guarded(target: &Element) -> bool {
    target
        .closest(&format!("{GUARDED}:not(:disabled)"))
        .is_ok_and(|control| control.is_some())
}
