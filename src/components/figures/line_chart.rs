use std::fmt::Write;

use leptos::{ev::MouseEvent, prelude::*};
use web_sys::Element;

const WIDTH: usize = 300;
const HEIGHT: usize = 100;

/// One or two lines over equal steps: the first solid, the second dashed.
#[component]
pub fn LineChart(
    /// What the chart says, for those who can't see it.
    label: String,
    lines: Vec<Vec<u8>>,
    /// The values at the bottom and at the top.
    range: (u8, u8),
    /// Written under the left and the right end.
    ends: [String; 2],
    /// The step of the first line whose way to the next is marked.
    #[prop(optional_no_strip)]
    marked: Option<usize>,
    /// Gets the line and the step nearest to a tap.
    #[prop(optional, into)]
    on_pick: Option<Callback<(usize, usize)>>,
) -> impl IntoView {
    let (low, high) = range;
    let last_step = lines.iter().map(Vec::len).fold(2, usize::max) - 1;
    let place = |(step, &value): (usize, &u8)| {
        (
            step * WIDTH / last_step,
            usize::from(high.saturating_sub(value)) * HEIGHT / usize::from(high - low).max(1),
        )
    };
    let lines: Vec<Vec<_>> = lines
        .iter()
        .map(|values| values.iter().enumerate().map(place).collect())
        .collect();

    let draw = |points: &Vec<(usize, usize)>| {
        let (mut line, mut dots) = (String::new(), String::new());
        for (x, y) in points {
            _ = write!(line, "{}{x} {y}", if line.is_empty() { 'M' } else { 'L' });
            _ = write!(dots, "M{x} {y}h.01");
        }
        view! {
            <g>
                <path class="line" d=line />
                <path class="dots" d=dots />
            </g>
        }
    };
    let paths = lines.iter().map(draw).collect_view();

    let mark = marked.and_then(|step| {
        let &[(x, y), (next_x, next_y)] = lines.first()?.get(step..)?.first_chunk()?;
        Some(view! {
            <path class="marked" d=format!("M{x} {y}L{next_x} {next_y}") />
            <path class="marked end" d=format!("M{next_x} {next_y}h.01") />
        })
    });

    let on_click = move |event: MouseEvent| {
        let frame = event_target::<Element>(&event).get_bounding_client_rect();
        let x =
            ((f64::from(event.client_x()) - frame.left()) / frame.width() * WIDTH as f64) as usize;
        let y =
            ((f64::from(event.client_y()) - frame.top()) / frame.height() * HEIGHT as f64) as usize;
        let points = lines.iter().enumerate().flat_map(|(line, points)| {
            points
                .iter()
                .enumerate()
                .map(move |(step, point)| ((line, step), point))
        });
        // Sideways counts for more: the player points at a step, then at one of the lines.
        let nearest = points.min_by_key(|(_, point)| point.0.abs_diff(x) * 4 + point.1.abs_diff(y));
        if let (Some(on_pick), Some((pick, _))) = (on_pick, nearest) {
            on_pick.run(pick);
        }
    };
    let [start, end] = ends;
    view! {
        <div
            class=if on_pick.is_some() { "line-chart pickable" } else { "line-chart" }
            role="img"
            aria-label=label
        >
            <div class="axis values">
                <span>{high.to_string()}</span>
                <span>{low.to_string()}</span>
            </div>
            <svg viewBox="0 0 300 100" preserveAspectRatio="none" on:click=on_click>
                {paths}
                {mark}
            </svg>
            <div class="axis steps">
                <span>{start}</span>
                <span>{end}</span>
            </div>
        </div>
    }
}
