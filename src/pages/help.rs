use engine::{Cell, Cells, Chart, Fleet, Layout, Spacing};
use leptos::prelude::*;

use crate::{
    components::{Card, Picture, Screen, Sketch},
    platform::scroll::kept_scroll,
    text::{Chapter, Illustration, Topic, text},
};

const SHIPS: &str = "D2-G2 A6-C6 H5-H7 A1-A2";
const ROWS_SHOWN: u8 = 3;

#[component]
pub fn Help() -> impl IntoView {
    let text = text();
    let chapter = |&(title, topics): &Chapter| {
        let topics = topics.iter().map(topic).collect_view();
        view! { <Card title>{topics}</Card> }
    };
    view! {
        <Screen title=text.help.to_owned() class="help scrolling">
            // The page has nothing else to focus, and a keyboard must be able to scroll it.
            <div
                node_ref=kept_scroll("chapters")
                class="chapters"
                role="group"
                aria-label=text.help
                tabindex="0"
            >
                {text.help_chapters().iter().map(chapter).collect_view()}
            </div>
        </Screen>
    }
}

fn topic(
    &Topic {
        title,
        body,
        illustration,
    }: &Topic,
) -> AnyView {
    let sketch = illustration.map(picture).map(|picture| {
        view! { <Sketch label=title words=text() picture top_rows=ROWS_SHOWN /> }
    });
    view! {
        <h3>{title}</h3>
        <p>{body}</p>
        {sketch}
    }
    .into_any()
}

/// Each picture is a real chart: these shots, answered by a real fleet.
fn picture(illustration: Illustration) -> Picture {
    let (shots, suggested) = match illustration {
        Illustration::Marks => ("A1 A2 D3 F2", ""),
        Illustration::Checkerboard => ("", "B1 D1 F1 H1 A2 C2 E2 G2 B3 D3 F3 H3"),
        Illustration::Neighbours => ("E2", "E1 D2 F2 E3"),
        Illustration::Line => ("E2 E1 F2", "D2 G2"),
        Illustration::Dimmed => ("A1 A2 E1 C2 H2 F1 H3", ""),
    };
    let cells = |names: &'static str| names.split_ascii_whitespace().filter_map(Cell::parse);
    let layout =
        Layout::parse(Fleet::Quick, Spacing::Apart, SHIPS).expect("the help's fleet is legal");
    let mut chart = Chart::new(Fleet::Quick, Spacing::Apart);
    for cell in cells(shots) {
        chart.note(cell, layout.answer(&chart, cell));
    }
    Picture {
        dimmed: chart.dimmed(),
        best: cells(suggested).collect::<Cells>(),
        ..Picture::of_chart(chart)
    }
}
