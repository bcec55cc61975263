use leptos::prelude::*;

use super::{drawing::Drawing, frame::Frame, picture::Picture};

/// A board as a still illustration, cropped to its top rows.
#[component]
pub fn Sketch(
    #[prop(into)] label: String,
    picture: Picture,
    #[prop(optional)] top_rows: Option<u8>,
) -> impl IntoView {
    let fleet = picture.chart.fleet();
    view! {
        <div
            class="sketch"
            role="img"
            aria-label=label
            style=("--rows", top_rows.unwrap_or(fleet.size()).to_string())
        >
            <Frame fleet>{Drawing::of(&picture).view()}</Frame>
        </div>
    }
}
