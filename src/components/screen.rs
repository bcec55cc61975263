//! The frame of a screen, and its plainest contents.

use leptos::prelude::*;

use super::{Button, Icon, LinkButton};
use crate::{
    platform::page,
    route::{Route, navigation},
    state::state,
    text::text,
};

/// A bar with the title, and the screen's contents below it. The focus starts on the title.
#[component]
pub fn Screen(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] class: String,
    /// A screen of a match leads to the menu, the sound switch and the help. Others lead back.
    #[prop(optional)]
    in_match: bool,
    #[prop(optional)] tool: Option<AnyView>,
    /// Replaces going to the previous page.
    #[prop(optional, into)]
    on_back: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let (text, navigation, settings) = (text(), navigation(), state().settings);
    page::clear_announcements();
    page::set_title(&format!("{} · {}", title.get_untracked(), text.game));
    Effect::new(|| page::focus("h1"));

    let (exit, tools) = if in_match {
        let tools = view! {
            <button
                type="button"
                class="button round mute"
                role="switch"
                aria-label=text.sound
                aria-checked=move || settings.read().sound.to_string()
                on:click=move |_| settings.edit(|settings| settings.sound ^= true)
            >
                {[Icon::Sound, Icon::Mute].map(Icon::view)}
            </button>
            <LinkButton label=text.help class="round" icon=Icon::Help to=Route::Help.path() />
        };
        (view! { <LinkButton label=text.menu class="round" icon=Icon::Menu to=Route::Menu.path() /> }.into_any(), Some(tools.into_any()))
    } else {
        (view! { <Button label=text.back class="round" icon=Icon::Back on_press=move || on_back.map_or_else(|| navigation.back(), |on_back| on_back.run(())) /> }.into_any(), tool)
    };
    view! {
        <main class=["screen ", &class].concat()>
            <div class="bar">{exit} <h1 tabindex="-1">{move || title.get()}</h1> {tools}</div>
            <div class="content">{children()}</div>
        </main>
    }
}

#[component]
pub fn Card(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <div class="card">
            <h2>{title}</h2>
            {children()}
        </div>
    }
}

/// A large figure over a line about it.
#[component]
pub fn Headline(figure: String, #[prop(into)] line: Signal<String>) -> impl IntoView {
    view! {
        <div class="headline">
            <p class="figure">{figure}</p>
            <p role="status">{move || line.get()}</p>
        </div>
    }
}

/// A table whose first row and first column are headings.
#[component]
pub fn Figures(rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |(row, cells): (usize, Vec<String>)| {
        let cell = |(column, cell): (usize, String)| {
            if row == 0 || column == 0 {
                view! { <th>{cell}</th> }.into_any()
            } else {
                view! { <td>{cell}</td> }.into_any()
            }
        };
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! { <table class="figures"><tbody>{rows.into_iter().enumerate().map(row).collect_view()}</tbody></table> }
}
