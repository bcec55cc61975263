use leptos::prelude::*;

use crate::{
    components::LineChart,
    text::{self, t},
};

const LEAST_RANGE: u8 = 20;

/// A chart of values that come latest first. Fewer than two make none.
pub fn trend(title: String, mut values: Vec<u8>) -> Option<AnyView> {
    values.get(1)?;
    values.reverse();
    let (low, high) = (*values.iter().min()?, *values.iter().max()?);
    // A small change must look small.
    let room = LEAST_RANGE.saturating_sub(high - low) / 2;
    let range = (
        low.saturating_sub(room),
        high.saturating_add(room).min(100).max(high),
    );
    let spoken = text::list(values.iter().map(u8::to_string));
    let label = t!("chart-label", title = &title, contents = spoken);
    let ends = [t!("stats-earlier"), t!("stats-latest")];
    Some(
        view! {
            <h3>{title}</h3>
            <LineChart label lines=vec![values] range ends />
        }
        .into_any(),
    )
}
