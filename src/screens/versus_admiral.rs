use engine::{Record, Side};
use leptos::prelude::*;

use crate::{components::Headline, state::admiral_shots, text::text};

/// A lone hunter's shots over Адмирал's on the same fleet, and Адмирал's once they are known.
/// `cheers` praises a hunter who did better.
pub fn beside_admiral(record: &Record, cheers: bool) -> (AnyView, RwSignal<Option<u8>>) {
    let (text, shots) = (text(), record.tally(Side::P1).shots);
    let admiral = record
        .layout(Side::P2)
        .cloned()
        .map(admiral_shots)
        .unwrap_or_default();
    let line = Signal::derive(move || match admiral.get() {
        admiral if cheers && admiral > Some(shots) => {
            format!("{}. {}", text.admiral(admiral), text.results().beat_admiral)
        }
        admiral => text.admiral(admiral),
    });
    (
        view! { <Headline figure=(text.shots)(shots.into()) line /> }.into_any(),
        admiral,
    )
}
