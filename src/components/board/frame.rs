//! What a live board and a still one share.

use engine::{Cell, Fleet};
use leptos::prelude::*;

use crate::text;

/// Puts an element that is one cell large on a cell, by a transform alone.
pub(super) fn on_cell(
    class: impl Fn() -> String + Send + 'static,
    cell: RwSignal<Cell>,
    contents: AnyView,
) -> AnyView {
    view! {
        <div
            class=move || ["on-cell ", &class()].concat()
            style=("--column", move || cell.get().column().to_string())
            style=("--row", move || cell.get().row().to_string())
        >
            {contents}
        </div>
    }
    .into_any()
}

/// Strokes on a canvas of 40×40.
pub(super) fn figure(class: &'static str, strokes: &'static str) -> AnyView {
    view! {
        <svg class=class viewBox="0 0 40 40" aria-hidden="true">
            <path d=strokes />
        </svg>
    }
    .into_any()
}

/// The letters and numbers around the sea.
pub(super) fn frame(fleet: Fleet, sea: AnyView) -> AnyView {
    let ruler = |class: &'static str, label: &dyn Fn(u8) -> String| {
        let labels = (0..fleet.size()).map(|line| view! { <span>{label(line)}</span> });
        view! {
            <div class=class aria-hidden="true" translate="no">
                {labels.collect_view()}
            </div>
        }
        .into_any()
    };
    view! {
        <div class="board" style=("--size", fleet.size().to_string())>
            {ruler("ruler letters", &|column| text::column(column).to_string())}
            {ruler("ruler numbers", &|row| (row + 1).to_string())}
            <div class="sea">{sea}</div>
        </div>
    }
    .into_any()
}
