//! «Избранное»: the layouts that this player has saved, and their last match's.

use engine::{Layout, SavedLayouts};
use leptos::{html::Div, prelude::*};

use super::editor::Editor;
use crate::{
    components::{Button, DialogRef, Icon, Picture, Sketch, announce, remounted, tap_gate},
    platform::document::focus,
    store::use_layouts,
    text::t,
};

/// The props of [`Saved`], which is loaded on demand and so takes them as a context.
#[derive(Clone)]
pub struct Props {
    pub editor: Editor,
    /// As [`SavedLayouts`] has it.
    pub owner: String,
}

#[component]
pub fn Saved() -> impl IntoView {
    let Props { editor, owner } = expect_context();
    let dialog: DialogRef = expect_context();
    let (layouts, setup) = (use_layouts(), editor.setup());
    let (fleet, spacing) = (setup.fleet(), setup.spacing());
    let (last, place) = (
        layouts.last_played(&owner, fleet, spacing),
        NodeRef::<Div>::new(),
    );
    let (owner, deleted) = (StoredValue::new(owner), StoredValue::new(None::<Layout>));
    // The pressed button is about to go, and another to come under the finger.
    let change = move |told: &str, change: &dyn Fn(&mut SavedLayouts)| {
        tap_gate().shut();
        _ = place.get_untracked().map(|place| focus(&place));
        layouts.saved.edit(change);
        announce(told);
    };
    let tile = move |name: String, layout: Layout, is_saved: bool| {
        let (picture, setup) = (Picture::of_layout(&layout), (&layout).into());
        let take = move || {
            editor.replace(setup, &t!("layouts-taken"));
            dialog.close();
        };
        let delete = is_saved.then(|| {
            let on_press = move || {
                deleted.set_value(Some(layout.clone()));
                change(&t!("layouts-deleted"), &|saved| saved.remove(&owner.read_value(), &layout));
            };
            view! { <Button label=t!("layouts-delete", name = &name) class="round" icon=Icon::CLOSE on_press /> }
        });
        view! {
            <li>
                <Sketch label=t!("own-board") picture attr:aria-hidden="true" />
                <Button label=name class="quiet take" on_press=take />
                {delete}
            </li>
        }
    };
    let keep = move |layout: Layout, told: String| {
        move || {
            change(&told, &|saved| {
                saved.add(&owner.read_value(), layout.clone());
            });
        }
    };
    let list = remounted(move || {
        let saved = layouts.saved.read().of(&owner.read_value(), fleet, spacing);
        let restore = (deleted.get_value())
            .filter(|layout| saved.len() < SavedLayouts::MOST && !saved.contains(layout))
            .map(|layout| view! { <Button label=t!("layouts-restore") on_press=keep(layout, t!("layouts-restored")) /> });
        let save = match setup.layout() {
            Err(_) => Err(t!("layouts-unfinished")),
            Ok(layout) if saved.contains(&layout) => Err(t!("layouts-is-saved")),
            Ok(_) if saved.len() >= SavedLayouts::MOST => Err(t!("layouts-is-full")),
            Ok(layout) => Ok(keep(layout, t!("layouts-is-saved"))),
        };
        let mut tiles = Vec::from_iter(
            last.clone()
                .map(|layout| tile(t!("layouts-last-match"), layout, false)),
        );
        tiles.extend(
            (1..).zip(saved).map(|(number, layout)| {
                tile(t!("layouts-numbered", number = number), layout, true)
            }),
        );
        let hint = if tiles.is_empty() {
            t!("layouts-none-yet")
        } else {
            t!("layouts-hint")
        };
        view! {
            <p class="centred">{hint}</p>
            <ul>{tiles}</ul>
            {restore}
            {match save {
                Ok(on_press) => {
                    view! { <Button label=t!("layouts-save") class="primary" on_press /> }.into_any()
                }
                Err(why) => view! { <p class="centred">{why}</p> }.into_any(),
            }}
        }
    });
    view! {
        <div node_ref=place class="saved-layouts" tabindex="-1">
            {list}
        </div>
    }
}
