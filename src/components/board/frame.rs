//! What a live board and a still one share.

use engine::{Cell, Fleet};
use leptos::prelude::*;

use crate::text;

/// The letters and numbers around the sea.
#[component]
pub fn Frame(fleet: Fleet, children: Children) -> impl IntoView {
    let ruler = |class: &'static str, label: fn(u8) -> String| {
        let labels = (0..fleet.size()).map(|line| view! { <span>{label(line)}</span> });
        view! {
            <div class=class aria-hidden="true" translate="no">
                {labels.collect_view()}
            </div>
        }
    };
    view! {
        <div class="board" style=("--size", fleet.size().to_string())>
            {ruler("ruler letters", |column| text::column(column).to_string())}
            {ruler("ruler numbers", |row| (row + 1).to_string())}
            <div class="sea">{children()}</div>
        </div>
    }
}

/// An element that is one cell large, put on a cell by a transform alone.
#[component]
pub fn OnCell(cell: RwSignal<Cell>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div
            class="on-cell"
            style=("--column", move || cell.get().column().to_string())
            style=("--row", move || cell.get().row().to_string())
        >
            {children.map(|children| children())}
        </div>
    }
}

/// Strokes on a canvas of 40×40.
#[component]
pub fn Figure(class: &'static str, strokes: &'static str) -> impl IntoView {
    view! {
        <svg class=class viewBox="0 0 40 40" aria-hidden="true">
            <path d=strokes />
        </svg>
    }
}
