//! «Избранное»: the layouts that this player has saved, and their last match's.

use engine::{Layout, SavedLayouts};
use leptos::{either::Either, html::Div, prelude::*};

use super::editor::Editor;
use crate::{
    components::{Button, DialogRef, Icon, Keyed, Picture, Sketch, announce, tap_gate},
    platform::document::focus,
    store::use_layouts,
    text::t,
};

#[component]
pub fn Saved(
    editor: Editor,
    /// As [`SavedLayouts`] has it.
    owner: String,
) -> impl IntoView {
    let (layouts, setup, place) = (use_layouts(), editor.setup(), NodeRef::<Div>::new());
    let (fleet, spacing) = (setup.fleet(), setup.spacing());
    let last = layouts.last_played(&owner, fleet, spacing);
    let owner = StoredValue::new(owner);
    let saved = move || layouts.saved.read().of(&owner.read_value(), fleet, spacing);

    // The pressed button is about to go, and another to come under the finger.
    let leave = move |news: &str| {
        tap_gate().shut();
        if let Some(place) = place.get_untracked() {
            focus(&place);
        }
        announce(news);
    };
    let keep = move |how: fn(&mut SavedLayouts, &str, Layout), layout: Layout, news: String| {
        move || {
            leave(&news);
            (layouts.saved).edit(|saved| how(saved, &owner.read_value(), layout.clone()));
        }
    };
    let on_delete = Callback::new(move |layout: Layout| {
        leave(&t!("layouts-deleted"));
        (layouts.saved).edit(|saved| saved.remove(&owner.read_value(), &layout));
    });

    let list = move |saved: Vec<Layout>| {
        let has_room = saved.len() < SavedLayouts::MOST;
        let deleted = layouts
            .saved
            .read()
            .last_deleted(&owner.read_value(), fleet, spacing);
        let restore = deleted.map(|layout| {
            let on_press = keep(SavedLayouts::restore, layout, t!("layouts-restored"));
            view! { <Button label=t!("layouts-restore") icon=Icon::UNDO on_press /> }
        });
        let save = match setup.layout() {
            Err(_) => Err(t!("layouts-unfinished")),
            Ok(layout) if saved.contains(&layout) => Err(t!("layouts-is-saved")),
            Ok(_) if !has_room => Err(t!("layouts-is-full")),
            Ok(layout) => Ok(keep(SavedLayouts::add, layout, t!("layouts-is-saved"))),
        };
        let save = match save {
            Ok(on_press) => {
                Either::Left(view! { <Button label=t!("layouts-save") class="primary" on_press /> })
            }
            Err(why) => Either::Right(view! { <p class="centred">{why}</p> }),
        };
        let hint = match (&last, saved.len()) {
            (None, 0) => t!("layouts-none-yet"),
            _ => t!("layouts-hint"),
        };
        let last = (last.clone())
            .map(|layout| view! { <Tile editor name=t!("layouts-last-match") layout /> });
        let numbered = (1..).zip(saved).map(|(number, layout)| {
            view! { <Tile editor name=t!("layouts-numbered", number = number) layout on_delete /> }
        });
        view! {
            <p class="centred">{hint}</p>
            <ul>{last} {numbered.collect_view()}</ul>
            {restore}
            {save}
        }
    };
    view! {
        <div node_ref=place class="saved-layouts" tabindex="-1">
            <Keyed by=saved children=list />
        </div>
    }
}

#[component]
fn Tile(
    editor: Editor,
    name: String,
    layout: Layout,
    #[prop(optional)] on_delete: Option<Callback<Layout>>,
) -> impl IntoView {
    let dialog: DialogRef = expect_context();
    let (picture, setup) = (Picture::of_layout(&layout), (&layout).into());
    let take = move || {
        editor.change(|desk| desk.replace(setup, t!("layouts-taken")));
        dialog.close();
    };
    let delete = on_delete.map(|on_delete| {
        let label = t!("layouts-delete", name = &name);
        let on_press = move || on_delete.run(layout.clone());
        view! { <Button label class="round" icon=Icon::BIN on_press /> }
    });
    view! {
        <li data-guarded>
            <Sketch label=t!("own-board") picture attr:aria-hidden="true" />
            <Button label=name class="quiet take" on_press=take />
            {delete}
        </li>
    }
}
