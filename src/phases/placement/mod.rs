mod dock;
mod drag;
mod editor;
mod name_field;
mod saved;

use engine::{Layout, Side};
use leptos::{ev::KeyboardEvent, prelude::*};

pub use self::name_field::{NameField, OwnNameField};
use self::{
    dock::Dock,
    drag::Drag,
    editor::{Editor, OnEdit},
    saved::Saved,
};
use super::match_screen::MatchScreen;
use crate::{
    components::{Board, Button, Dialog, Icon, Look, Picture, lazy, remounted},
    text::{self, t},
};

/// One of two friends who share the phone.
pub struct Friend {
    pub side: Side,
    pub name: Signal<String>,
}

#[component]
pub fn Placement(
    #[prop(into)] title: Signal<String>,
    layout: Memo<Layout>,
    #[prop(into)] ready_label: String,
    #[prop(optional_no_strip)] friend: Option<Friend>,
    #[prop(optional_no_strip)] name_field: Option<AnyView>,
    #[prop(into)] on_edit: OnEdit,
    #[prop(into)] on_ready: Callback<()>,
) -> impl IntoView {
    let editor = Editor::new(layout, on_edit);
    let drag = Drag::new(editor);
    let (ink, name) = friend.map(|friend| (friend.side, friend.name)).unzip();

    let picture = Picture::memo(move || {
        let look = |ship| match Some(ship) {
            ship if ship == drag.lifted() => Look::Lifted,
            ship if ship == editor.selected() => Look::Selected,
            _ => Look::Afloat,
        };
        Picture {
            landing: drag.landing(),
            ..Picture::of_setup(&editor.setup(), &look)
        }
    });
    let on_key = move |event: KeyboardEvent| {
        let has_modifier = event.ctrl_key() || event.meta_key();
        match event.code().as_str() {
            "KeyR" if !has_modifier => editor.rotate_selected(),
            "KeyZ" if has_modifier => editor.undo(),
            "Escape" => editor.select(None),
            _ => {}
        }
    };
    let rules = text::rules(
        layout.read_untracked().fleet(),
        layout.read_untracked().spacing(),
    );

    let shows_saved = RwSignal::new(false);
    let saved = remounted(move || {
        shows_saved.get().then(|| {
            let owner = name.map(|name| untrack(|| name.get())).unwrap_or_default();
            provide_context(saved::Props { editor, owner });
            let on_close = Callback::new(move |()| shows_saved.set(false));
            view! {
                <Dialog title=t!("saved-layouts") close_label=t!("close") on_close>
                    {lazy!(layouts: Saved).part()}
                </Dialog>
            }
        })
    });
    let tool = move |label, icon, is_of_use: fn(Editor) -> bool, on_press: fn(Editor)| {
        let is_idle = Signal::derive(move || !is_of_use(editor));
        let on_press = move || on_press(editor);
        view! { <Button label class="stacked quiet" icon on_press is_idle /> }
    };

    view! {
        <MatchScreen title class="placement" ink>
            <div
                class="placement-layout"
                on:pointerdown=move |event| drag.press(&event)
                on:pointermove=move |event| drag.follow(&event)
                on:touchmove=move |event| drag.prevent_fling(&event)
                on:pointerup=move |event| drag.release(&event)
                on:pointercancel=move |event| drag.cancel(&event)
                on:click:capture=move |event| drag.swallow_click(&event)
            >
                <div class="rules-line">{name_field} <p>{rules}</p></div>
                <div class="drag-area" on:keydown=on_key>
                    <Board
                        label=t!("own-board")
                        picture
                        board_ref=editor.board
                        on_tap=move |cell| editor.tap(cell)
                        on_arrow=Callback::new(move |step| editor.nudge(step))
                    >
                        {drag.view()}
                    </Board>
                </div>
                <div class="hints" on:keydown=on_key>
                    <Dock editor />
                    <p role="status" prop:textContent=move || editor.hint()></p>
                    <p class="keys">{t!("placement-keys")}</p>
                </div>
                <div class="tools" on:keydown=on_key>
                    {tool(t!("undo"), Icon::UNDO, Editor::can_undo, Editor::undo)}
                    {tool(
                        t!("rotate"),
                        Icon::ROTATE,
                        |editor| editor.selected().is_some(),
                        Editor::rotate_selected,
                    )}
                    {tool(
                        t!("clear-board"),
                        Icon::ERASER,
                        |editor| editor.setup().ships().iter().any(Option::is_some),
                        Editor::clear,
                    )}
                    <Button
                        label=t!("saved-layouts")
                        class="stacked quiet"
                        icon=Icon::STAR
                        on_press=move || shows_saved.set(true)
                    />
                </div>
                <div class="actions">
                    <Button label=t!("shuffle") icon=Icon::DICE on_press=move || editor.shuffle() />
                    <Button
                        label=ready_label
                        class="primary"
                        disabled=Signal::derive(move || editor.setup().first_docked().is_some())
                        on_press=on_ready
                    />
                </div>
            </div>
            {saved}
        </MatchScreen>
    }
}
