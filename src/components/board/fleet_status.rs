use leptos::prelude::*;

use super::picture::Picture;
use crate::text::{self, t};

/// The ships that a board has left, each as a row of its cells.
#[component]
pub fn FleetStatus(
    #[prop(into)] of: Signal<Picture>,
    /// Whether it calls out a last ship.
    #[prop(optional)]
    is_in_battle: bool,
) -> impl IntoView {
    let fleet = of.read_untracked().chart.fleet();
    let (lengths, afloat) = (fleet.lengths(), move || of.read().chart.afloat());
    let ship = |(index, &length): (usize, &u8)| {
        let count = move |ships: &[u8]| ships.iter().filter(|&&other| other == length).count();
        let place = count(&lengths[..index]);
        let is_sunk = move || place >= count(&afloat());
        view! { <span class:sunk=is_sunk style=("--length", length.to_string())></span> }
    };
    let label = move || {
        let afloat = afloat();
        let lengths = text::list(afloat.iter().map(u8::to_string));
        t!("ships-left", count = afloat.len(), lengths = lengths)
    };
    let is_last = move || is_in_battle && of.read().chart.has_one_ship_left();
    // A gap takes about as much room as a cell.
    let width = lengths.iter().sum::<u8>() + lengths.len() as u8;
    view! {
        <div
            class="fleet-status"
            data-last=move || is_last().then(|| t!("last-ship"))
            role="img"
            aria-label=label
            style=("--cells", width.to_string())
        >
            {lengths.iter().enumerate().map(ship).collect_view()}
        </div>
    }
}
