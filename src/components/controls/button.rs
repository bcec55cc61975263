use leptos::prelude::*;

use super::icon::Icon;
use crate::platform::history::LATER_ENTRY;

/// With the class `round`, only the icon shows and the label is for screen readers.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Says that it has nothing to do. Unlike `disabled`, it keeps the focus.
    #[prop(optional)]
    is_idle: Option<Signal<bool>>,
    #[prop(optional, into)] is_pressed: Option<Signal<bool>>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let state = |state: Option<Signal<bool>>| move || state.map(|state| state.get().to_string());
    view! {
        <button
            type="button"
            class=format!("button {class}")
            disabled=move || disabled.get()
            aria-disabled=state(is_idle)
            aria-pressed=state(is_pressed)
            autofocus=autofocus
            on:click=move |_| on_press.run(())
        >
            {icon.map(Icon::view)}
            <span class="label">{label}</span>
        </button>
    }
}

/// A link to one of the site's pages. The router follows a plain `<a>` too, and `<A>` has no way to
/// give the history's entry a state.
#[component]
pub fn LinkButton(
    #[prop(into)] label: String,
    to: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// A second, smaller line.
    #[prop(optional, into)]
    detail: Option<String>,
) -> impl IntoView {
    view! {
        <a href=to prop:state=LATER_ENTRY class=format!("button {class}")>
            {icon.map(Icon::view)}
            <span class="label">
                {label} {detail.map(|detail| view! { <span class="detail">{detail}</span> })}
            </span>
        </a>
    }
}
