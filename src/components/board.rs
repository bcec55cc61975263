//! The grid. It draws a [`Picture`] and reports taps; it knows no rules.

use engine::{Cell, Fleet};
use leptos::{
    ev::{FocusEvent, KeyboardEvent, MouseEvent},
    prelude::*,
};
use web_sys::Element;

use super::{Picture, ShipOnBoard, square::Square};
use crate::{
    platform::page,
    text::{Words, text},
};

/// An ARIA grid: one tab stop, with arrows, Home and End; Enter and Space tap.
#[component]
pub fn Board(
    /// Unique on the screen.
    id: &'static str,
    label: &'static str,
    picture: Memo<Picture>,
    #[prop(optional, into)] on_tap: Option<Callback<(Cell,)>>,
    /// Offered each arrow key first. If it takes the step, it returns the cell to focus.
    #[prop(optional)]
    on_arrow: Option<Callback<(i8, i8), Option<Cell>>>,
    /// Whether tried cells are marked as disabled.
    #[prop(optional)]
    is_target: bool,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// A board too small for a finger is only looked at.
    #[prop(optional, into)]
    is_small: Signal<bool>,
    /// Drawn over the sea.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let words = text();
    let fleet = picture.read_untracked().chart.fleet();
    let cursor = RwSignal::new(Cell::A1);
    // One effect moves the tab stop, so that a tap need not wake a hundred.
    Effect::new(move |before: Option<Option<Cell>>| {
        let stop = (!is_small.get()).then(|| cursor.get());
        for (cell, index) in [(before.flatten(), "-1"), (stop, "0")] {
            if let Some(cell) = cell {
                page::set_attribute(&selector(id, cell), "tabindex", index);
            }
        }
        stop
    });
    let tap = move |cell| {
        if let Some(on_tap) = on_tap {
            on_tap.run((cell,));
        }
    };

    let on_focus = move |event: FocusEvent| _ = cell_of(&event).map(|cell| cursor.set(cell));
    let on_click = move |event: MouseEvent| _ = cell_of(&event).map(tap);
    let on_key = move |event: KeyboardEvent| {
        let Some(cell) = cell_of(&event) else { return };
        let step = |columns, rows| {
            let steered = on_arrow.and_then(|on_arrow| on_arrow.run((columns, rows)));
            steered
                .or(cell.offset(columns, rows))
                .filter(|&cell| fleet.board().contains(cell))
        };
        let edge = |line| Cell::new(line, if event.ctrl_key() { line } else { cell.row() });
        let next = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowLeft" => step(-1, 0),
            "ArrowRight" => step(1, 0),
            "ArrowUp" => step(0, -1),
            "ArrowDown" => step(0, 1),
            "Home" => edge(0),
            "End" => edge(fleet.size() - 1),
            "Enter" | " " => {
                // A held key must not aim and then fire.
                if !event.repeat() {
                    tap(cell);
                }
                None
            }
            _ => return,
        };
        event.prevent_default();
        if let Some(next) = next {
            focus_cell(id, next);
        }
    };

    // A signal for each cell, set only when it differs, keeps a shot from touching the others.
    let squares: Vec<_> = Square::all(&picture.read_untracked())
        .map(RwSignal::new)
        .collect();
    let cell = |cell: Cell| {
        let square = squares[place_of(cell, fleet)];
        view! {
            <div
                role="gridcell"
                data-cell=cell.to_string()
                class=move || square.get().class()
                aria-label=move || square.get().name(words)
                aria-disabled=move || (is_target && square.get().is_tried()).then(|| true.to_string())
                data-number=move || square.get().number.map(|number| number.to_string())
                tabindex="-1"
            ></div>
        }
        .into_any()
    };
    let grid = view! {
        <div id=id class="grid" role="grid" aria-label=label aria-disabled=move || disabled.get().then(|| true.to_string()) on:focusin=on_focus on:click=on_click on:keydown=on_key>
            {rows(fleet, Some("row"), &cell)}
        </div>
    };

    Effect::new(move || {
        for (square, new) in squares.iter().zip(Square::all(&picture.read())) {
            if square.get_untracked() != new {
                square.set(new);
            }
        }
    });

    let ships = Memo::new(move |_| picture.read().ships.clone());
    let sea = view! {
        {grid}
        <div class="ships">{move || ships.get().into_iter().map(|figure| view! { <ShipOnBoard figure /> }).collect_view()}</div>
        {children.map(|children| children())}
    };
    frame(fleet, words, sea.into_any())
}

/// A board as a still illustration, cropped to its top rows.
#[component]
pub fn Sketch(
    label: &'static str,
    picture: Picture,
    #[prop(optional)] top_rows: Option<u8>,
) -> impl IntoView {
    let fleet = picture.chart.fleet();
    let squares: Vec<_> = Square::all(&picture).collect();
    let cell = |cell| view! { <div class=squares[place_of(cell, fleet)].class()></div> }.into_any();
    let sea = view! {
        <div class="grid">{rows(fleet, None, &cell)}</div>
        <div class="ships">{picture.ships.iter().map(|&figure| view! { <ShipOnBoard figure /> }).collect_view()}</div>
    };
    view! {
        <div class="sketch" role="img" aria-label=label style=("--rows", top_rows.unwrap_or(fleet.size()).to_string())>
            {frame(fleet, text(), sea.into_any())}
        </div>
    }
}

pub fn focus_cell(board: &str, cell: Cell) {
    page::focus(&selector(board, cell));
}

fn selector(board: &str, cell: Cell) -> String {
    format!("#{board} [data-cell='{cell}']")
}

/// A cell's place on the fleet's own board, row by row.
fn place_of(cell: Cell, fleet: Fleet) -> usize {
    usize::from(cell.row() * fleet.size() + cell.column())
}

pub fn focused_cell() -> Option<Cell> {
    Cell::parse(&document().active_element()?.get_attribute("data-cell")?)
}

fn cell_of(event: &web_sys::Event) -> Option<Cell> {
    Cell::parse(&event_target::<Element>(event).get_attribute("data-cell")?)
}

fn rows(fleet: Fleet, role: Option<&'static str>, cell: &dyn Fn(Cell) -> AnyView) -> Vec<AnyView> {
    let row = |row| {
        let cells = (0..fleet.size()).filter_map(|column| Cell::new(column, row));
        view! { <div class="row" role=role>{cells.map(cell).collect_view()}</div> }.into_any()
    };
    (0..fleet.size()).map(row).collect()
}

/// The letters and numbers around the sea.
fn frame(fleet: Fleet, words: Words, sea: AnyView) -> AnyView {
    let ruler = |class: &'static str, label: &dyn Fn(u8) -> String| {
        let labels = (0..fleet.size()).map(|line| view! { <span>{label(line)}</span> });
        view! { <div class=class aria-hidden="true">{labels.collect_view()}</div> }.into_any()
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
