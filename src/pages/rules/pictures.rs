//! Small boards that show what a rule does.

use engine::{Cells, Chart};
use leptos::prelude::*;

use crate::components::{Picture, Shape, Sketch};

pub fn school() -> AnyView {
    view! {
        <span class="school" translate="no">
            "А Б В"
            <br />
            "Г … К"
        </span>
    }
    .into_any()
}

pub fn extra_shot() -> AnyView {
    sketch("...../...../.x.../...../.....", "C3")
}

pub fn salvo() -> AnyView {
    sketch("...../...../...../...../.....", "B2 D3 B4")
}

fn sketch(rows: &str, aimed: &str) -> AnyView {
    let chart: Chart = format!("5x5:3,2 apart {rows}")
        .parse()
        .expect("the rows are a board");
    let aimed: Cells = aimed.parse().expect("the names are cells");
    let picture = Picture::of_chart(chart).with(Shape::Best, aimed.iter());
    view! { <Sketch label="" picture /> }.into_any()
}
