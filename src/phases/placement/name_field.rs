use engine::cut_name;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{store::use_settings, text::t};

/// Where the phone's owner types the name that friends elsewhere will see.
#[component]
pub fn OwnNameField(
    name: String,
    #[prop(optional, into)] on_change: Option<Callback<(String,)>>,
) -> impl IntoView {
    let settings = use_settings();
    let on_change = move |name: String| {
        settings.edit(|all| all.own_name.clone_from(&name));
        if let Some(on_change) = on_change {
            on_change.run((name,));
        }
    };
    view! { <NameField label=t!("your-name") name on_change /> }
}

#[component]
pub fn NameField(
    label: String,
    name: String,
    #[prop(into)] on_change: Callback<(String,)>,
) -> impl IntoView {
    let on_input = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let typed = input.value();
        let name = cut_name(&typed);
        if name != typed {
            input.set_value(&name);
        }
        on_change.run((name.trim().to_owned(),));
    };
    view! {
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            aria-label=label
            placeholder=t!("your-name")
            prop:value=name
            on:input=on_input
        />
    }
}
