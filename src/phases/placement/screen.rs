use engine::{Layout, Side};
use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    desk::Desk,
    dock::Dock,
    drag::Drag,
    editor::{Editor, OnEdit},
    saved::{Saved, SavedProps},
    trial::{FleetTrial, FleetTrialProps},
};
use crate::{
    components::{Board, Button, Dialog, Icon, Look, Picture, lazy},
    phases::match_screen::MatchScreen,
    platform::random,
    text::{self, t},
};

/// One of two friends who share the phone.
pub struct Placer {
    pub side: Side,
    pub name: Signal<String>,
}

#[component]
pub fn Placement(
    #[prop(into)] title: Signal<String>,
    layout: Memo<Layout>,
    /// The id of the game or the challenge, under which the steps are saved.
    #[prop(into)]
    draft_id: Signal<u64>,
    #[prop(into)] ready_label: String,
    #[prop(optional_no_strip)] friend: Option<Placer>,
    #[prop(optional_no_strip)] name_field: Option<AnyView>,
    #[prop(into)] on_edit: OnEdit,
    #[prop(into)] on_ready: Callback<()>,
) -> impl IntoView {
    let editor = Editor::new(layout, draft_id, on_edit);
    let drag = Drag::new(editor);
    let (ink, name) = friend.map(|friend| (friend.side, friend.name)).unzip();

    let picture = Memo::new(move |_| {
        let look = |ship| match Some(ship) {
            ship if ship == drag.lifted() => Look::Lifted,
            ship if ship == editor.with(Desk::selected) => Look::Selected,
            _ => Look::Afloat,
        };
        let mut picture = Picture::of_setup(&editor.setup(), look);
        picture.shapes.extend(drag.landing());
        picture
    });
    let on_key = move |event: KeyboardEvent| {
        let has_modifier = event.ctrl_key() || event.meta_key();
        match event.code().as_str() {
            "KeyR" if !has_modifier => editor.rotate_selected(),
            "KeyZ" if has_modifier => editor.change(Desk::undo),
            "Escape" => editor.change(|desk| desk.select(None)),
            _ => {}
        }
    };
    let rules = layout.with(|layout| text::rules(layout.fleet(), layout.spacing()));

    let shows_saved = RwSignal::new(false);
    let owner = move || {
        name.and_then(|name| name.try_get_untracked())
            .unwrap_or_default()
    };
    let saved = move || lazy!(layouts: Saved(SavedProps { editor, owner: owner() })).part();
    let shows_trial = RwSignal::new(false);
    let trial = move || lazy!(FleetTrial(FleetTrialProps { editor })).part();
    let is_whole = Memo::new(move |_| editor.setup().first_docked().is_none());
    let tool = move |label, icon, is_of_use: fn(&Desk) -> bool, on_press: fn(Editor)| {
        let is_idle = Signal::derive(move || !editor.with(is_of_use));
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
                        on_tap=move |cell| editor.change(|desk| desk.tap(cell))
                        on_arrow=Callback::new(move |step| editor.nudge(step))
                    >
                        {drag.view()}
                    </Board>
                </div>
                <div class="hints" on:keydown=on_key>
                    <Dock editor />
                    <p role="status" prop:textContent=move || editor.with(Desk::hint)></p>
                    <p class="keys">{t!("placement-keys")}</p>
                    <Show when=move || is_whole.get()>
                        <Button
                            label=t!("trial")
                            class="quiet try"
                            icon=Icon::SHIELD
                            on_press=move || shows_trial.set(true)
                        />
                    </Show>
                </div>
                <div class="tools" on:keydown=on_key>
                    {tool(
                        t!("undo"),
                        Icon::UNDO,
                        Desk::can_undo,
                        |editor| editor.change(Desk::undo),
                    )}
                    {tool(
                        t!("rotate"),
                        Icon::ROTATE,
                        |desk| desk.selected().is_some(),
                        Editor::rotate_selected,
                    )}
                    {tool(
                        t!("clear-board"),
                        Icon::ERASER,
                        |desk| desk.setup.ships().iter().any(Option::is_some),
                        |editor| editor.change(Desk::clear),
                    )}
                    <Button
                        label=t!("saved-layouts")
                        class="stacked quiet"
                        icon=Icon::STAR
                        on_press=move || shows_saved.set(true)
                    />
                </div>
                <div class="actions">
                    <Button
                        label=t!("shuffle")
                        icon=Icon::DICE
                        on_press=move || editor.change(|desk| desk.shuffle(random::number))
                    />
                    <Button
                        label=ready_label
                        class="primary guarded"
                        disabled=Signal::derive(move || !is_whole.get())
                        on_press=on_ready
                    />
                </div>
            </div>
            <Show when=move || shows_saved.get()>
                <Dialog title=t!("saved-layouts") on_close=move || shows_saved.set(false)>
                    {saved()}
                </Dialog>
            </Show>
            <Show when=move || shows_trial.get()>
                <Dialog title=t!("trial") on_close=move || shows_trial.set(false)>
                    {trial()}
                </Dialog>
            </Show>
        </MatchScreen>
    }
}
