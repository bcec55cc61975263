use engine::{Cell, Chart, Fleet, Layout, Spacing};
use leptos::{ev, html::Div, prelude::*};

use crate::{
    components::{Button, Card, Picture, Screen, Shape, Sketch},
    platform::{document::focus, events::listen, scroll::kept_scroll},
    text::{self, Chapter, Illustration, Topic, t},
};

const SHIPS: &str = "D2-G2 A6-C6 H5-H7 A1-A2";
const ROWS_SHOWN: u8 = 3;

#[component]
pub fn Help() -> impl IntoView {
    // The styles take a mouse for a sign of a keyboard. A tablet may have only the keys.
    let has_keys = RwSignal::new(false);
    listen(&window(), ev::keydown, move |_| has_keys.set(true));
    let (mut contents, mut chapters) = (Vec::new(), Vec::new());
    for Chapter { title, topics } in text::help_chapters() {
        let place = NodeRef::<Div>::new();
        // A link to a fragment would draw the page anew.
        let on_press = move || {
            if let Some(place) = place.get_untracked() {
                place.scroll_into_view();
                focus(&place);
            }
        };
        contents.push(view! { <Button label=title.clone() class="tile" on_press /> });
        chapters.push(view! {
            <div node_ref=place tabindex="-1">
                <Card title>{topics.into_iter().map(topic).collect_view()}</Card>
            </div>
        });
    }
    view! {
        <Screen title=t!("help") class="help scrolling">
            // A keyboard must be able to scroll it.
            <div
                node_ref=kept_scroll("chapters")
                class="chapters"
                class:has-keys=move || has_keys.get()
                role="group"
                aria-label=t!("help")
                tabindex="0"
            >
                <nav aria-label=t!("help-contents")>{contents}</nav>
                {chapters}
            </div>
        </Screen>
    }
}

fn topic(
    Topic {
        title,
        body,
        illustration,
        is_for_keyboard,
    }: Topic,
) -> impl IntoView {
    let sketch = illustration.map(picture).map(|picture| {
        view! { <Sketch label=title.clone() picture top_rows=ROWS_SHOWN /> }
    });
    view! {
        <section class:keys=is_for_keyboard>
            <h3>{title}</h3>
            <p>{body}</p>
            {sketch}
        </section>
    }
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
    let cells = |names: &'static str| names.split_ascii_whitespace().flat_map(str::parse::<Cell>);
    let layout =
        Layout::parse(Fleet::Quick, Spacing::Apart, SHIPS).expect("the help's fleet is legal");
    let mut chart = Chart::new(Fleet::Quick, Spacing::Apart);
    for cell in cells(shots) {
        chart.note(cell, layout.answer(&chart, cell));
    }
    let dimmed = chart.dimmed();
    Picture::of_chart(chart)
        .with(Shape::Dimmed, dimmed.iter())
        .with(Shape::Best, cells(suggested))
}
