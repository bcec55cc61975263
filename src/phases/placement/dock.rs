//! The ships that are not on the board: a button for each length.

use engine::ShipClass;
use leptos::{ev::PointerEvent, prelude::*};
use web_sys::Element;

use super::{desk::Desk, editor::Editor};
use crate::{components::Silhouette, text::t};

/// The ship of the dock that a finger is on.
pub fn ship_under(event: &PointerEvent) -> Option<usize> {
    let place = event_target::<Element>(event).get_attribute("data-docked")?;
    place.parse().ok()
}

#[component]
pub fn Dock(editor: Editor) -> impl IntoView {
    let fleet = editor.setup().fleet();
    let classes = ShipClass::of_each(fleet, fleet.lengths().iter().copied());
    let mut kinds: Vec<_> = fleet.lengths().iter().copied().zip(classes).collect();
    kinds.dedup_by_key(|&mut (length, _)| length);
    let select = move |ship| editor.change(|desk| desk.select(ship));
    let button = |(length, class): (u8, ShipClass)| {
        let docked = move || {
            let setup = editor.setup();
            let is_docked =
                |&ship: &usize| setup.ships()[ship].is_none() && fleet.lengths()[ship] == length;
            (0..setup.ships().len())
                .filter(is_docked)
                .collect::<Vec<_>>()
        };
        let is_selected = move || {
            editor
                .with(Desk::selected)
                .is_some_and(|ship| docked().contains(&ship))
        };
        view! {
            <button
                type="button"
                class="button"
                aria-label=move || t!("in-dock", length = length, count = docked().len())
                aria-pressed=move || is_selected().to_string()
                disabled=move || docked().is_empty()
                data-docked=move || docked().first().map(usize::to_string).unwrap_or_default()
                data-count=move || docked().len().to_string()
                on:click=move |_| select(docked().first().copied())
            >
                <Silhouette class />
            </button>
        }
    };
    let is_empty = move || editor.setup().first_docked().is_none();
    view! {
        <div class="dock" class:empty=is_empty role="group" aria-label=t!("dock")>
            {kinds.into_iter().map(button).collect_view()}
        </div>
    }
}
