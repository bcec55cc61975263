use leptos::prelude::*;

use super::picture::Picture;
use crate::text::{self, t};

/// The ships that a board has left, each as a row of its cells.
#[component]
pub fn FleetStatus(#[prop(into)] of: Signal<Picture>) -> impl IntoView {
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
    // A gap takes about as much room as a cell.
    let width = lengths.iter().sum::<u8>() + lengths.len() as u8;
    view! {
        <div class="fleet-status" role="img" aria-label=label style=("--cells", width.to_string())>
            {lengths.iter().enumerate().map(ship).collect_view()}
        </div>
    }
}
