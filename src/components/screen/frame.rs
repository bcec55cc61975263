use leptos::{html::H1, prelude::*};

use super::{announcer::clear_announcements, tap_gate::tap_gate};
use crate::{
    components::controls::{Button, Icon},
    platform::{document, navigation::use_navigation, scroll::kept_scroll},
    text::t,
};

/// The context that names the browser's tab, where the screens' own titles would go stale there.
#[derive(Clone)]
pub struct TabTitle(pub String);

/// A screen's title, where the focus starts.
#[derive(Clone, Copy, Default)]
pub struct TitleRef(pub NodeRef<H1>);

impl TitleRef {
    /// Call as a screen is drawn, or a part of it in place of the control that led there. The
    /// focus starts at the title, taps that were meant for the last screen do no harm, and what
    /// was said there is gone.
    pub fn open(self) {
        let gate = tap_gate();
        gate.shut();
        clear_announcements();
        Effect::new(move || {
            if let Some(title) = self.0.get() {
                document::focus(&title);
                gate.hold_controls();
            }
        });
    }
}

/// A bar with the title, and the screen's contents below it.
#[component]
pub fn Screen(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] class: String,
    #[prop(optional)] title_ref: TitleRef,
    /// Takes the place of «Назад».
    #[prop(optional)]
    exit: Option<AnyView>,
    #[prop(optional)] tools: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let navigation = use_navigation();
    let name = title.get_untracked();
    let in_tab = use_context().map_or_else(|| name.clone(), |TabTitle(title)| title);
    document::set_title(t!("page-title", title = in_tab));
    title_ref.open();

    // Setting the same text again would cost a layout.
    let title = Memo::new(move |_| title.get());
    let back = move || navigation.back();
    let exit = exit.unwrap_or_else(|| {
        view! { <Button label=t!("back") class="round" icon=Icon::BACK on_press=back /> }.into_any()
    });
    view! {
        <main class=format!("screen {class}")>
            <div class="bar">
                {exit}
                <h1 node_ref=title_ref.0 tabindex="-1" prop:textContent=move || title.get()></h1>
                {tools}
            </div>
            <div node_ref=kept_scroll(&name) class="content">
                {children()}
            </div>
        </main>
    }
}
