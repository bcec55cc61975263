use leptos::prelude::*;

use super::report::{Report, Tone};
use crate::{
    components::Button,
    text::{self, t},
};

/// The strip under the thumb: the coordinate, what happened there, and «Огонь».
///
/// Its elements last, and each is woken only if its own words differ.
#[component]
pub fn Banner(
    report: Memo<Report>,
    #[prop(into)] can_fire: Signal<bool>,
    #[prop(into)] is_overfull: Signal<bool>,
    #[prop(into)] on_fire: Callback<()>,
) -> impl IntoView {
    let part = |of: fn(&Report) -> String| Memo::new(move |_| of(&report.read()));
    let cells = part(|report| Vec::from_iter(report.cells.iter().map(text::cell)).join(" "));
    let headline = part(|report| report.headline.clone());
    let detail = part(|report| report.detail.clone());
    let tone = move || report.read().tone;
    view! {
        <div class="banner">
            <div
                class="report"
                class:is-hit=move || tone() == Tone::Hit
                class:in-flight=move || tone() == Tone::InFlight
                class:listing=move || matches!(tone(), Tone::List | Tone::ShortList)
                class:short=move || tone() == Tone::ShortList
                class:overfull=move || is_overfull.get()
            >
                <span class="coordinate" translate="no" prop:textContent=move || cells.get()></span>
                <p>
                    <strong prop:textContent=move || headline.get()></strong>
                    <span class="detail" prop:textContent=move || detail.get()></span>
                </p>
            </div>
            <Button
                label=t!("fire")
                class="primary fire guarded"
                disabled=Signal::derive(move || !can_fire.get())
                on_press=on_fire
            />
        </div>
    }
}
