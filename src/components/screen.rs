use leptos::{html::H1, prelude::*};

use super::{announcer::clear_announcements, button::Button, icon::Icon};
use crate::{
    platform::{document, navigation::use_navigation},
    text::text,
};

/// A screen's title, where the focus starts.
#[derive(Clone, Copy, Default)]
pub struct TitleRef(pub NodeRef<H1>);

impl TitleRef {
    /// In an effect, this waits for the title to be drawn.
    pub fn focus(self) {
        if let Some(title) = self.0.get() {
            document::focus(&title);
        }
    }
}

/// A bar with the title, and the screen's contents below it.
#[component]
pub fn Screen(
    #[prop(into)] title: Signal<String>,
    class: &'static str,
    #[prop(optional)] title_ref: TitleRef,
    /// Takes the place of «Назад».
    #[prop(optional)]
    exit: Option<AnyView>,
    #[prop(optional)] tools: Option<AnyView>,
    /// Replaces going to the previous page.
    #[prop(optional, into)]
    on_back: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let (text, navigation) = (text(), use_navigation());
    clear_announcements();
    document::set_title(&(text.page_title)(&title.get_untracked()));
    Effect::new(move || title_ref.focus());

    let back = move || on_back.map_or_else(|| navigation.back(), |on_back| on_back.run(()));
    let exit = exit.unwrap_or_else(|| {
        view! { <Button label=text.back class="round" icon=Icon::Back on_press=back /> }.into_any()
    });
    view! {
        <main class=["screen ", class].concat()>
            <div class="bar">
                {exit} <h1 node_ref=title_ref.0 tabindex="-1">
                    {move || title.get()}
                </h1> {tools}
            </div>
            <div class="content">{children()}</div>
        </main>
    }
}
