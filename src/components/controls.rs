//! Native inputs in our own dress.

use leptos::prelude::*;

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(optional, into)] hint: Option<String>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label.clone()} {hint.clone().map(|hint| view! { <span class="detail">{hint}</span> })}</span>
            <input
                type="checkbox"
                role="switch"
                aria-label=label
                aria-description=hint.unwrap_or_default()
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
}

/// One of a few options, side by side.
#[component]
pub fn Choice(
    #[prop(into)] label: String,
    options: Vec<String>,
    #[prop(into)] selected: Signal<usize>,
    #[prop(into)] on_change: Callback<(usize,)>,
    /// A line about the selected option.
    #[prop(optional, into)]
    hint: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> AnyView {
    let option = |(index, option): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=label.clone()
                    prop:checked=move || selected.get() == index
                    on:change=move |_| on_change.run((index,))
                />
                <span dir="auto">{option}</span>
            </label>
        }
    };
    view! {
        <div class=["choice ", class].concat() role="radiogroup" aria-label=label>
            <div class="choice-head">
                <span aria-hidden="true">{label.clone()}</span>
                <span class="detail" prop:textContent=move || hint.get()></span>
            </div>
            <div class="choice-options">
                {options.into_iter().enumerate().map(option).collect_view()}
            </div>
        </div>
    }
    .into_any()
}
