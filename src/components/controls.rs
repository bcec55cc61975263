//! Native inputs in our own dress.

use leptos::prelude::*;

use crate::text::{Language, text};

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(optional)] hint: Option<&'static str>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label} {hint.map(|hint| view! { <span class="detail">{hint}</span> })}</span>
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
pub fn Choice<'a>(
    label: &'static str,
    options: &'a [&'a str],
    #[prop(into)] selected: Signal<usize>,
    #[prop(into)] on_change: Callback<(usize,)>,
    /// A line about the selected option.
    #[prop(optional, into)]
    hint: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> AnyView {
    let option = move |(index, option): (usize, &&str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=label
                    prop:checked=move || selected.get() == index
                    on:change=move |_| on_change.run((index,))
                />
                <span>{option.to_string()}</span>
            </label>
        }
    };
    view! {
        <div class=["choice ", class].concat() role="radiogroup" aria-label=label>
            <div class="choice-head">
                <span aria-hidden="true">{label}</span>
                <span class="detail" prop:textContent=move || hint.get()></span>
            </div>
            <div class="choice-options">
                {options.iter().enumerate().map(option).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

/// Every language, under its own name.
#[component]
pub fn LanguageChoice(#[prop(into)] on_change: Callback<(Language,)>) -> impl IntoView {
    let words = text();
    let options: Vec<_> = Language::ALL
        .iter()
        .map(|language| language.text().language_name)
        .collect();
    view! {
        <Choice
            label=words.language_choice
            options=&options
            selected=words.language as usize
            on_change=move |index: usize| on_change.run((Language::ALL[index],))
        />
    }
}
