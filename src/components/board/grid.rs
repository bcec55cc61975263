use engine::Cell;
use leptos::{
    ev::{FocusEvent, KeyboardEvent, MouseEvent},
    prelude::*,
};

use super::{
    board_ref::{BoardRef, cell_of},
    frame::{frame, place_of, rows},
    picture::Picture,
    square::Square,
};
use crate::{components::ship::ShipOnBoard, platform::task::effect, text::Words};

/// An ARIA grid: one tab stop, with arrows, Home and End; Enter and Space tap.
#[component]
pub fn Board(
    label: &'static str,
    words: Words,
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
    /// Drawn over the sea.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let fleet = picture.read_untracked().chart.fleet();
    let cursor = RwSignal::new(Cell::A1);
    // One effect moves the tab stop, so that a tap need not wake a hundred.
    let mut before = None;
    effect(move || {
        let stop = (!is_small.get()).then(|| cursor.get());
        for (cell, index) in [(before, "-1"), (stop, "0")] {
            if let Some(element) = cell.and_then(|cell| board_ref.element(cell)) {
                _ = element.set_attribute("tabindex", index);
            }
        }
        before = stop;
    });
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
                aria-disabled=move || {
                    (is_target && square.get().is_tried()).then(|| true.to_string())
                }
                data-number=move || square.get().number.map(|number| number.to_string())
                tabindex="-1"
            ></div>
        }
        .into_any()
    };
    let grid = view! {
        <div
            node_ref=board_ref.0
            class="grid"
            role="grid"
            aria-label=label
            aria-disabled=move || disabled.get().then(|| true.to_string())
            on:focusin=on_focus
            on:click=on_click
            on:keydown=on_key
        >
            {rows(fleet, Some("row"), &cell)}
        </div>
    };

    effect(move || {
        for (square, new) in squares.iter().zip(Square::all(&picture.read())) {
            if square.get_untracked() != new {
                square.set(new);
            }
        }
    });

    let ships = Memo::new(move |_| picture.read().ships.clone());
    let sea = view! {
        {grid}
        <div class="ships">
            {move || {
                ships
                    .get()
                    .into_iter()
                    .map(|figure| view! { <ShipOnBoard figure /> })
                    .collect_view()
            }}
        </div>
        {children.map(|children| children())}
    };
    frame(fleet, words, sea.into_any())
}
