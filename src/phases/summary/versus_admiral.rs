use engine::{Record, Side};
use leptos::prelude::*;

use crate::{
    components::Headline,
    session::admiral_shots,
    text::{self, t},
};

/// A lone shooter's shots over Адмирал's on the same fleet.
#[component]
pub fn VersusAdmiral(
    record: Record,
    /// Whether to praise a player who did better.
    #[prop(optional)]
    cheers: bool,
    /// Gets Адмирал's shots, once they are known.
    #[prop(optional)]
    admiral: RwSignal<Option<u8>>,
) -> impl IntoView {
    let shots = record.tally(Side::P1).shots;
    if let Some(layout) = record.layout(Side::P2) {
        admiral_shots(layout.clone(), admiral);
    }
    let line = Signal::derive(move || match admiral.get() {
        Some(admiral) if cheers && admiral > shots => t!("summary-beat-admiral", count = admiral),
        admiral => text::admiral(admiral),
    });
    view! { <Headline figure=t!("shots", count = shots) line /> }
}
