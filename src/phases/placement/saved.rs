//! «Избранное»: the layouts that this player has saved, and their last match's.

use engine::{Layout, SavedLayouts};
use leptos::{html::Div, prelude::*};

use super::editor::Editor;
use crate::{
    components::{Button, DialogRef, Icon, Picture, Sketch, announce, remounted, tap_gate},
    platform::document::focus,
    store::use_layouts,
    text::text,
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
    let (text, layouts, setup) = (text(), use_layouts(), editor.setup());
    let (words, fleet, spacing) = (text.layouts_page(), setup.fleet(), setup.spacing());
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
    let tile =
        move |name: String, layout: Layout, is_saved: bool| {
            let (picture, setup) = (Picture::of_layout(&layout), (&layout).into());
            let take = move || {
                editor.replace(setup, words.taken);
                dialog.close();
            };
            let delete = is_saved.then(|| {
            let on_press = move || {
                deleted.set_value(Some(layout.clone()));
                change(words.deleted, &|saved| saved.remove(&owner.read_value(), &layout));
            };
            view! { <Button label=(words.delete)(&name) class="round" icon=Icon::CLOSE on_press /> }
        });
            view! {
                <li>
                    <Sketch label=text.own_board words=text picture attr:aria-hidden="true" />
                    <Button label=name class="quiet take" on_press=take />
                    {delete}
                </li>
            }
        };
    let keep = move |layout: Layout, told: &'static str| {
        move || {
            change(told, &|saved| {
                saved.add(&owner.read_value(), layout.clone());
            });
        }
    };
    let list = remounted(move || {
        let saved = layouts.saved.read().of(&owner.read_value(), fleet, spacing);
        let restore = (deleted.get_value())
            .filter(|layout| saved.len() < SavedLayouts::MOST && !saved.contains(layout))
            .map(|layout| view! { <Button label=words.restore on_press=keep(layout, words.restored) /> });
        let save = match setup.layout() {
            Err(_) => Err(words.unfinished),
            Ok(layout) if saved.contains(&layout) => Err(words.is_saved),
            Ok(_) if saved.len() >= SavedLayouts::MOST => Err(words.is_full),
            Ok(layout) => Ok(keep(layout, words.is_saved)),
        };
        let mut tiles = Vec::from_iter(
            last.clone()
                .map(|layout| tile(words.last_match.to_owned(), layout, false)),
        );
        tiles.extend(
            (1..)
                .zip(saved)
                .map(|(number, layout)| tile((words.layout)(number), layout, true)),
        );
        let hint = if tiles.is_empty() {
            words.none_yet
        } else {
            words.hint
        };
        view! {
            <p class="centred">{hint}</p>
            <ul>{tiles}</ul>
            {restore}
            {match save {
                Ok(on_press) => {
                    view! { <Button label=words.save class="primary" on_press /> }.into_any()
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
