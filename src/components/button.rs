use leptos::{ev::MouseEvent, prelude::*};

use super::Icon;
use crate::{platform::page, route::navigation};

/// With the class `round`, only the icon shows and the label is for screen readers.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class=["button ", class].concat() disabled=move || disabled.get() on:click=move |_| on_press.run(())>
            {icon.map(Icon::view)}
            <span class="label">{label}</span>
        </button>
    }
}

/// A link to a path in the site.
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
    let href = page::address_of(&to);
    let navigation = navigation();
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            navigation.go(to.clone());
        }
    };
    view! {
        <a href=href class=["button ", class].concat() on:click=follow>
            {icon.map(Icon::view)}
            <span class="label">{label} {detail.map(|detail| view! { <span class="detail">{detail}</span> })}</span>
        </a>
    }
}
