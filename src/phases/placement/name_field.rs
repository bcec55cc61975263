use engine::breaks_a_name;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{platform::intl, store::use_settings, text::t};

const NAME_CHARACTERS: usize = 20;

/// Where the phone's owner types the name that friends elsewhere will see.
#[component]
pub fn OwnNameField(name: String, on_change: impl Fn(&str) + 'static) -> impl IntoView {
    let settings = use_settings();
    let on_change = Box::new(move |name: &str| {
        settings.edit(|all| all.names[0] = name.to_owned());
        on_change(name);
    });
    view! { <NameField label=t!("your-name") name on_change /> }
}

#[component]
pub fn NameField(label: String, name: String, on_change: Box<dyn Fn(&str)>) -> impl IntoView {
    let on_input = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let typed = input.value();
        let name = intl::first_characters(&typed.replace(breaks_a_name, ""), NAME_CHARACTERS);
        if name != typed {
            input.set_value(&name);
        }
        on_change(name.trim());
    };
    view! {
        <input
            type="text" dir="auto"
            autocomplete="off"
            aria-label=label
            placeholder=t!("your-name")
            prop:value=name
            on:input=on_input
        />
    }
}
