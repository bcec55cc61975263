use engine::ShipClass;
use leptos::prelude::*;

use crate::{components::Silhouette, text::t};

const FLAGS: usize = 13;
const CONFETTI: usize = 16;

/// A ship dressed in signal flags. A record adds a medal, and twice the confetti.
#[component]
pub fn Celebration(is_record: bool) -> impl IntoView {
    let pieces = |count: usize| {
        let piece = |index: usize| view! { <i style=("--n", index.to_string()) style=("--x", (index * 37 % 100).to_string())></i> };
        (0..count).map(piece).collect_view()
    };
    view! {
        <div class="celebration">
            <div class="flags">{pieces(FLAGS)}</div>
            <div class="emblem">
                <Silhouette class=ShipClass::Battleship />
            </div>
            {is_record.then(|| view! { <p class="medal">{t!("summary-new-record")}</p> })}
            <div class="confetti">{pieces(CONFETTI << u8::from(is_record))}</div>
        </div>
    }
}
