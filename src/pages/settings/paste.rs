use copy::{Secret, Wish};
use engine::link::Link;
use leptos::{html::Textarea, prelude::*};

use super::import_outcome::outcome;
use crate::{
    components::{Button, Dialog},
    platform::navigation::use_navigation,
    routes,
    session::copy::use_keeper_if_offered,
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
    let keeper = use_keeper_if_offered();
    let field = NodeRef::<Textarea>::new();
    let on_press = move || {
        let text = field.get_untracked().map(|field| field.value());
        let text = text.unwrap_or_default();
        let was_empty = !untrack(|| store.has_played());
        let imported = store.import(&text);
        match (copy_in(&text), keeper) {
            // An empty browser has nothing to give away, so it needs no second tap.
            (Some(secret), Some(keeper)) if was_empty && imported.is_ok() => {
                keeper.wish(Wish::Join(Secret::new(secret)));
            }
            (Some(secret), _) if keeper.is_some() || imported.is_err() => {
                navigation.go(routes::at_home(&Link::Copy(secret)));
            }
            _ => report.set(outcome(imported, true)),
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

fn copy_in(text: &str) -> Option<[u8; 16]> {
    let mut links = text.split_whitespace().flat_map(Link::in_message);
    links.find_map(|link| match link {
        Link::Copy(secret) => Some(secret),
        _ => None,
    })
}
