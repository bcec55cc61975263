//! Ships as ink silhouettes, seen from above.

use engine::{Heading, Ship, ShipClass};
use leptos::prelude::*;

/// The length, the hull and the deck, at 40 units to a cell, with the bow to the right.
fn drawing(class: ShipClass) -> (u8, &'static str, &'static str) {
    match class {
        ShipClass::Carrier => (
            5,
            "M5 11l30-1 8-6h84l14 6 54 4v12l-46 5-8 5H48l-9-5-34-1z",
            "M14 21h12m9 0h12m9 0h12m9 0h12m9 0h12m9 0h12m9 0h12m9 0h12m9 0h6M88 8h30v7H88zM56 12h12m-5-4v8M108 29h12m-5-4v8",
        ),
        ShipClass::Battleship => (
            4,
            "M4 20q0-11 22-13h72q36 1 58 13-22 12-58 13H26Q4 31 4 20z",
            "M52 13h32l6 7-6 7H52zM62 17h7v6h-7zM77 16v8M42 14v12h-7q-6-6 0-12zM32 18H18m14 4H18M97 14v12h7q6-6 0-12zM107 18h10m-10 4h10M122 16v8h5q4-4 0-8zM129 20h11",
        ),
        ShipClass::Cruiser => (
            3,
            "M5 12l16-3h52q26 1 43 11-17 10-43 11H21L5 28z",
            "M38 14h26l5 6-5 6H38zM45 18h5v4h-5zM57 17v6M30 16v8h-5q-4-4 0-8zM23 20H12M78 16v8h5q4-4 0-8zM85 20h13",
        ),
        ShipClass::Submarine => (
            3,
            "M4 20l4-2V9h5l5 7q18-5 40-5h40q18 1 18 9t-18 9H58q-22 0-40-5l-5 7H8v-9z",
            "M62 20q8-4 18-4 5 0 5 4t-5 4q-10 0-18-4zM76 16V6m0 18v10M28 20h26m39 0h12",
        ),
        ShipClass::Destroyer => (
            2,
            "M5 13l10-3h28q20 1 33 10-13 9-33 10H15L5 27z",
            "M22 15h17l4 5-4 5H22zM29 18v4M50 17v6h3q3-3 0-6zM55 20h8M12 17v6",
        ),
        ShipClass::Boat => (1, "M5 12h14q12 1 18 8-6 7-18 8H5z", "M11 17h9l4 3-4 3h-9z"),
    }
}

#[component]
pub fn Silhouette(class: ShipClass) -> impl IntoView {
    let (length, hull, deck) = drawing(class);
    view! {
        <svg
            class="silhouette"
            viewBox=format!("0 0 {} 40", length * 40)
            style=("--length", length.to_string())
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <path class="hull" d=hull />
            <path class="deck" d=deck />
        </svg>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Afloat,
    Sunk,
    /// Sunk before the viewer's eyes: it is drawn afloat, and goes down.
    Sinking,
    Selected,
    /// There, but not known to the shooter.
    Faint,
    /// Being dragged: it is drawn under the finger instead.
    Lifted,
}

/// A ship as a board shows it.
#[derive(Clone, Copy, PartialEq)]
pub struct ShipFigure {
    pub ship: Ship,
    pub class: ShipClass,
    pub look: Look,
}

#[component]
pub fn ShipOnBoard(figure: ShipFigure) -> impl IntoView {
    let (origin, look) = (figure.ship.origin(), figure.look);
    let going_down = (figure.look == Look::Sinking).then(|| {
        view! {
            <div class="going-down" style=("--length", figure.ship.length().to_string())>
                <Silhouette class=figure.class />
            </div>
        }
    });
    view! {
        <div
            class="ship"
            class:down=figure.ship.heading() == Heading::Down
            class:sunk=matches!(look, Look::Sunk | Look::Sinking)
            class:sinking=look == Look::Sinking
            class:selected=look == Look::Selected
            class:faint=look == Look::Faint
            class:lifted=look == Look::Lifted
            style=("--column", origin.column().to_string())
            style=("--row", origin.row().to_string())
        >
            <Silhouette class=figure.class />
            {going_down}
        </div>
    }
}
