use leptos::prelude::*;

use crate::text::t;

/// A figure from 0 to 100 in a ring, with a word for it.
#[component]
pub fn Dial(label: String, value: u8, word: String, hint: String) -> impl IntoView {
    view! {
        <div
            class="dial"
            role="meter"
            aria-label=label
            aria-valuenow=value.to_string()
            aria-valuetext=t!("review-dial-value", number = value, word = word)
            style=("--value", value.to_string())
        >
            <span class="figure">{value.to_string()}</span>
            <strong>{label.clone()}</strong>
            <span>{word.clone()}</span>
            <span class="detail">{hint}</span>
        </div>
    }
}
