use engine::Side;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    platform::intl,
    text::{Names, text},
};

const NAME_CHARACTERS: usize = 20;

/// Where one of two friends types their name.
#[component]
pub fn NameField(side: Side, name: String, on_change: impl Fn(&str) + 'static) -> impl IntoView {
    let on_input = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let typed = input.value();
        let name = intl::first_characters(&typed.replace(is_control, ""), NAME_CHARACTERS);
        if name != typed {
            input.set_value(&name);
        }
        on_change(name.trim());
    };
    view! {
        <input
            type="text"
            autocomplete="off"
            aria-label=(text().name_of)(Names::default_for(side))
            placeholder=text().your_name
            prop:value=name
            on:input=on_input
        />
    }
}

/// These would break a line, or turn round the words that follow the name.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
