use engine::Cell;
use leptos::{
    ev::{FocusEvent, KeyboardEvent, MouseEvent},
    prelude::*,
};

use super::{
    board_ref::{BoardRef, cell_of},
    effects::Played,
    frame::Frame,
    picture::Picture,
    sights::Sights,
    square::Square,
};
use crate::{components::screen::tap_gate, platform::document::set_attribute};

/// An ARIA grid: one tab stop, with arrows, Home and End; Enter and Space tap.
#[component]
pub fn Board(
    #[prop(into)] label: String,
    picture: Memo<Picture>,
    #[prop(optional)] board_ref: BoardRef,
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
    /// How many cells can be aimed at at once.
    #[prop(default = 1)]
    most_aims: usize,
    /// The cell that a tap fires at.
    #[prop(optional, into)]
    fires_at: Option<Signal<Option<Cell>>>,
    /// The cell that a finger is on. It gets a sight before the finger lifts.
    #[prop(optional, into)]
    pressed: Signal<Option<Cell>>,
    /// Drawn over the sea.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let fleet = picture.read_untracked().chart.fleet();
    let cursor = RwSignal::new(Cell::A1);
    // One effect moves the tab stop, so that a tap need not wake a hundred.
    let mut before = None;
    Effect::new(move || {
        let stop = (!is_small.get()).then(|| cursor.get());
        for (cell, index) in [(before, "-1"), (stop, "0")] {
            if let Some(element) = cell.and_then(|cell| board_ref.element(cell)) {
                _ = element.set_attribute("tabindex", index);
            }
        }
        before = stop;
    });
    if let Some(fires_at) = fires_at {
        guard(board_ref, fires_at);
    }
    let tap = move |cell| {
        if let Some(on_tap) = on_tap {
            on_tap.run((cell,));
        }
    };

    let on_focus =
        move |event: FocusEvent| _ = cell_of(&event_target(&event)).map(|cell| cursor.set(cell));
    let on_click = move |event: MouseEvent| _ = cell_of(&event_target(&event)).map(tap);
    let on_key = move |event: KeyboardEvent| {
        let Some(cell) = cell_of(&event_target(&event)) else {
            return;
        };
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
            board_ref.focus(next);
        }
    };

    // One effect names the cells that differ: a hundred would take longer than a frame to wake.
    let (mut elements, mut squares) = (Vec::new(), Vec::new());
    Effect::new(move || {
        if elements.is_empty() {
            (elements, squares) = (board_ref.elements(), Vec::new());
        }
        let new = Square::all(&picture.read());
        for (index, (element, &square)) in elements.iter().zip(&new).enumerate() {
            let old = squares.get(index).copied();
            if old != Some(square) {
                square.write(old, element, is_target);
            }
        }
        squares = new;
    });
    let row = |row| {
        let cells = (0..fleet.size()).filter_map(|column| Cell::new(column, row));
        let cell = |cell: Cell| view! { <div role="gridcell" data-cell=cell.to_string() tabindex="-1"></div> };
        view! { <div role="row">{cells.map(cell).collect_view()}</div> }
    };
    let grid = view! {
        <div
            node_ref=board_ref.0
            class="grid"
            role="grid"
            aria-label=label
            aria-disabled=move || disabled.get().then_some("true")
            on:focusin=on_focus
            on:click=on_click
            on:keydown=on_key
        >
            {(0..fleet.size()).map(row).collect_view()}
        </div>
    };

    view! {
        <Frame fleet>
            <Played picture />
            {grid}
            <Sights picture pressed count=most_aims />
            {children.map(|children| children())}
        </Frame>
    }
}

/// Tells the tap gate which cell fires.
fn guard(board_ref: BoardRef, fires_at: Signal<Option<Cell>>) {
    let (gate, mut before) = (tap_gate(), None);
    Effect::new(move || {
        board_ref.0.track();
        let now = fires_at.get();
        for (cell, mark) in [(before, None), (now, Some(""))] {
            if let Some(element) = cell.and_then(|cell| board_ref.element(cell)) {
                set_attribute(&element, "data-fires", mark);
            }
        }
        before = now;
        gate.hold_controls();
    });
}
