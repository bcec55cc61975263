use leptos::prelude::*;

use super::{
    frame::{frame, place_of, rows},
    picture::Picture,
    square::Square,
};
use crate::{components::ship::ShipOnBoard, text::Words};

/// A board as a still illustration, cropped to its top rows.
#[component]
pub fn Sketch(
    label: &'static str,
    words: Words,
    picture: Picture,
    #[prop(optional)] top_rows: Option<u8>,
) -> impl IntoView {
    let fleet = picture.chart.fleet();
    let squares: Vec<_> = Square::all(&picture).collect();
    let cell = |cell| view! { <div class=squares[place_of(cell, fleet)].class()></div> }.into_any();
    let sea = view! {
        <div class="grid">{rows(fleet, None, &cell)}</div>
        <div class="ships">
            {picture.ships.iter().map(|&figure| view! { <ShipOnBoard figure /> }).collect_view()}
        </div>
    };
    view! {
        <div
            class="sketch"
            role="img"
            aria-label=label
            style=("--rows", top_rows.unwrap_or(fleet.size()).to_string())
        >
            {frame(fleet, words, sea.into_any())}
        </div>
    }
}
