mod drag;
mod editor;

use engine::Layout;
use leptos::{ev::KeyboardEvent, prelude::*};

use self::{
    drag::Drag,
    editor::{Editor, OnEdit},
};
use super::match_screen::MatchScreen;
use crate::{
    components::{Board, Button, Icon, Look, Picture},
    text::text,
};

#[component]
pub fn Placement(
    title: String,
    layout: Memo<Layout>,
    ready_label: &'static str,
    #[prop(into)] on_edit: OnEdit,
    #[prop(into)] on_ready: Callback<()>,
) -> impl IntoView {
    let text = text();
    let editor = Editor::new(layout, on_edit);
    let drag = Drag::new(editor);

    let picture = Memo::new(move |_| {
        let mut picture = Picture {
            landing: drag.landing(),
            ..Picture::of_layout(&layout.read())
        };
        for (ship, look) in [
            (editor.selected(), Look::Selected),
            (drag.lifted(), Look::Lifted),
        ] {
            if let Some(figure) = ship.and_then(|ship| picture.ships.get_mut(ship)) {
                figure.look = look;
            }
        }
        picture
    });
    let on_key = move |event: KeyboardEvent| match event.code().as_str() {
        "KeyR" if !event.ctrl_key() && !event.meta_key() => editor.rotate_by_key(),
        "Escape" => editor.deselect(),
        _ => {}
    };
    let rules = text.rules(
        layout.read_untracked().fleet(),
        layout.read_untracked().spacing(),
    );

    view! {
        <MatchScreen title class="placement">
            <p class="rules-line">{rules}</p>
            <div
                class="drag-area"
                on:pointerdown=move |event| drag.press(&event)
                on:pointermove=move |event| drag.follow(&event)
                on:touchmove=move |event| drag.prevent_fling(&event)
                on:pointerup=move |event| drag.release(&event)
                on:pointercancel=move |event| drag.cancel(&event)
                on:click:capture=move |event| drag.swallow_click(&event)
                on:keydown=on_key
            >
                <Board
                    label=text.own_board
                    words=text
                    picture
                    board_ref=editor.board
                    on_tap=move |cell| editor.tap(cell)
                    on_arrow=Callback::new(move |step| editor.nudge(step))
                >
                    {drag.view()}
                </Board>
            </div>
            <div class="hints">
                <p role="status" prop:textContent=move || editor.hint()></p>
                <p class="keys">{text.placement_keys}</p>
            </div>
            <div class="actions">
                <Button
                    label=text.shuffle
                    class="stacked"
                    icon=Icon::Dice
                    on_press=move || editor.shuffle()
                />
                <Button
                    label=text.rotate
                    class="stacked"
                    icon=Icon::Rotate
                    disabled=Signal::derive(move || editor.selected().is_none())
                    on_press=move || editor.rotate_by_key()
                />
                <Button label=ready_label class="primary" on_press=on_ready />
            </div>
        </MatchScreen>
    }
}
