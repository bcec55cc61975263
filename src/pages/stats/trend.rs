use leptos::prelude::*;

use crate::{components::LineChart, text::text};

/// A chart of values that come latest first. Fewer than two make none.
pub fn trend(title: &'static str, mut values: Vec<u8>) -> Option<AnyView> {
    values.get(1)?;
    values.reverse();
    let text = text().statistics();
    let (low, high) = (*values.iter().min()?, *values.iter().max()?);
    let range = (low.saturating_sub(1), high.max(low.saturating_add(1)));
    let spoken: Vec<_> = values.iter().map(u8::to_string).collect();
    let label = format!("{title}: {}", spoken.join(", "));
    let ends = [text.earlier, text.latest].map(String::from);
    Some(
        view! {
            <h3>{title}</h3>
            <LineChart label lines=vec![values] range ends />
        }
        .into_any(),
    )
}
