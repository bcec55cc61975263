use engine::{Fleet, ShipClass};
use leptos::prelude::*;

use super::{
    board::Picture,
    remounted::remounted,
    ship::{Look, Silhouette},
};
use crate::text::text;

/// More cells than these would be squeezed out of shape in one row.
const ROW_CELLS: u8 = 24;

/// The ships that a board has left, in a row or two.
#[component]
pub fn FleetStatus(fleet: Fleet, picture: Memo<Picture>) -> impl IntoView {
    let text = text();
    let sunk = Memo::new(move |_| {
        picture
            .read()
            .ships
            .iter()
            .copied()
            .filter(|figure| figure.look == Look::Sunk)
            .collect::<Vec<_>>()
    });

    let class = if fleet.lengths().iter().sum::<u8>() > ROW_CELLS {
        "fleet-status two-rows"
    } else {
        "fleet-status"
    };

    remounted(move || {
        let mut sunk = sunk.get();
        let mut afloat = Vec::new();
        let lengths = fleet.lengths().iter().copied();
        let ships =
            ShipClass::of_each(fleet, lengths.clone())
                .zip(lengths)
                .map(|(class, length)| {
                    let wreck = sunk
                        .iter()
                        .position(|figure| figure.class == class)
                        .map(|index| sunk.remove(index));
                    if wreck.is_none() {
                        afloat.push(length.to_string());
                    }
                    view! {
                        <span class=if wreck.is_some() { "sunk" } else { "" }>
                            <Silhouette class />
                        </span>
                    }
                });
        let ships = ships.collect_view();
        view! {
            <div
                class=class
                role="img"
                aria-label=(text.ships_left)(afloat.len(), &afloat.join(", "))
            >
                {ships}
            </div>
        }
    })
}
