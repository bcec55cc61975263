//! What a live board and a still one share.

use engine::{Cell, Fleet};
use leptos::prelude::*;

use crate::text::Words;

/// A cell's place on the fleet's own board, row by row.
pub(super) fn place_of(cell: Cell, fleet: Fleet) -> usize {
    usize::from(cell.row() * fleet.size() + cell.column())
}

pub(super) fn rows(
    fleet: Fleet,
    role: Option<&'static str>,
    cell: &dyn Fn(Cell) -> AnyView,
) -> Vec<AnyView> {
    let row = |row| {
        let cells = (0..fleet.size()).filter_map(|column| Cell::new(column, row));
        view! {
            <div class="row" role=role>
                {cells.map(cell).collect_view()}
            </div>
        }
        .into_any()
    };
    (0..fleet.size()).map(row).collect()
}

/// The letters and numbers around the sea.
pub(super) fn frame(fleet: Fleet, words: Words, sea: AnyView) -> AnyView {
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
            {ruler("ruler letters", &|column| words.column(column).to_string())}
            {ruler("ruler numbers", &|row| (row + 1).to_string())}
            <div class="sea">{sea}</div>
        </div>
    }
    .into_any()
}
