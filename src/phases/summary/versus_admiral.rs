use engine::{Level, Record, Side};
use leptos::prelude::*;

use crate::{
    components::Headline,
    session::review::shots_of,
    text::{self, t},
};

/// A lone shooter's shots over Адмирал's on the same fleet.
#[component]
pub fn VersusAdmiral(
    record: Record,
    /// From [`admirals_result`].
    admiral: Signal<Option<u8>>,
    /// Whether to congratulate one who did better. A review may be a stranger's.
    #[prop(default = true)]
    cheers: bool,
) -> impl IntoView {
    let shots = record.tally(Side::P1).shots;
    let line = Signal::derive(move || match admiral.get() {
        Some(admiral) if cheers && admiral > shots => t!("summary-beat-admiral", count = admiral),
        admiral => text::admiral(admiral),
    });
    view! { <Headline figure=t!("shots", count = shots) line /> }
}

/// On the fleet that a lone shooter has sunk.
pub fn admirals_result(record: &Record) -> Signal<Option<u8>> {
    let target = record.layout(Side::P2).cloned();
    target
        .map(|layout| shots_of(Level::Admiral, layout))
        .unwrap_or_default()
}
