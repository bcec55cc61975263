use engine::link::Link;
use leptos::{html::Textarea, prelude::*};

use super::import_outcome::outcome;
use crate::{
    components::{Button, Dialog},
    platform::navigation::use_navigation,
    routes,
    store::use_store,
    text::t,
};

/// Takes what another browser has put on the clipboard: its history, its copy's link, or both.
#[component]
pub fn Paste(
    title: String,
    #[prop(optional)] hint: Option<String>,
    is_open: RwSignal<bool>,
    report: RwSignal<String>,
) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let field = NodeRef::<Textarea>::new();
    let on_press = move || {
        let text = field.get_untracked().map(|field| field.value());
        let text = text.unwrap_or_default();
        let imported = store.import(&text);
        match copy_link_in(&text) {
            // A history that is cut short is made up for by the copy.
            Some(link) => navigation.go(routes::at_home(&link)),
            None => report.set(outcome(imported, true)),
        }
        is_open.set(false);
    };
    view! {
        <Dialog title close_label=t!("cancel") on_close=move || is_open.set(false)>
            {hint.map(|hint| view! { <p>{hint}</p> })}
            <textarea node_ref=field aria-label=t!("stats-pasted-text")></textarea>
            <Button label=t!("stats-add-pasted") class="primary" on_press />
        </Dialog>
    }
}

fn copy_link_in(text: &str) -> Option<Link> {
    let mut links = text.split_whitespace().flat_map(Link::in_message);
    links.find(|link| matches!(link, Link::Copy(_)))
}
