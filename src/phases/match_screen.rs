use engine::Side;
use leptos::prelude::*;

use crate::{
    components::{Icon, LinkButton, Screen},
    platform::sound,
    routes::Page,
    store::use_settings,
    text::t,
};

/// A screen of a match leads to the menu, the sound switch and the help.
#[component]
pub fn MatchScreen(
    #[prop(into)] title: Signal<String>,
    class: &'static str,
    /// Of two friends, the one whose colour the screen takes.
    #[prop(optional_no_strip)]
    ink: Option<Side>,
    /// Goes before the sound switch.
    #[prop(optional_no_strip)]
    tool: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let settings = use_settings();
    let class = match ink {
        Some(side) => format!("{class} for-{}", side.name()),
        None => class.to_owned(),
    };
    Effect::new(move || {
        if settings.read().sound {
            sound::prepare();
        }
    });
    let exit = view! { <LinkButton label=t!("menu") class="round" icon=Icon::MENU to=Page::Menu.path() /> };
    let tools = view! {
        {tool}
        <button
            type="button"
            class="button round mute"
            role="switch"
            aria-label=t!("sound")
            aria-checked=move || settings.read().sound.to_string()
            on:click=move |_| settings.edit(|settings| settings.sound ^= true)
        >
            {[Icon::SOUND, Icon::MUTE].map(Icon::view)}
        </button>
        <LinkButton label=t!("help") class="round" icon=Icon::HELP to=Page::Help.path() />
    };
    view! { <Screen title class exit=exit.into_any() tools=tools.into_any() children /> }
}
