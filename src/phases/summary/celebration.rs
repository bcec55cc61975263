use engine::ShipClass;
use leptos::prelude::*;

use crate::{components::Silhouette, text::t};

const FLAGS: usize = 13;
const CONFETTI: usize = 16;

/// A ship dressed in signal flags. A medal, for a record, a rank or a stamp, doubles the confetti.
#[component]
pub fn Celebration(medal: Option<String>, miles: Option<u32>) -> impl IntoView {
    let pieces = |count: usize| {
        let piece = |index: usize| view! { <i style=("--n", index.to_string()) style=("--x", (index * 37 % 100).to_string())></i> };
        (0..count).map(piece).collect_view()
    };
    let confetti = CONFETTI << u8::from(medal.is_some());
    view! {
        <div class="celebration">
            <div class="flags">{pieces(FLAGS)}</div>
            <div class="emblem">
                <Silhouette class=ShipClass::Battleship />
            </div>
            {medal.map(|medal| view! { <p class="medal">{medal}</p> })}
            {miles
                .map(|count| {
                    view! {
                        <p class="miles" aria-hidden="true">
                            {t!("earned-miles", count = count)}
                        </p>
                    }
                })}
            <div class="confetti">{pieces(confetti)}</div>
        </div>
    }
}
