//! The odds and the best shots on the enemy's board, worked out from the player's own marks.

use ai::Appraisal;
use engine::{BattleView, Position};
use leptos::prelude::*;

use crate::{
    components::{Button, Dialog, DialogRef, Icon, announce, lazy},
    platform::task::spawn,
    session::review::appraise,
    text::{self, t},
};

/// The bulb. The hint's own code is fetched when it is first pressed.
#[component]
pub fn HintButton(
    view: Memo<BattleView>,
    advice: RwSignal<Option<Appraisal>>,
    on_first_hint: Callback<()>,
) -> impl IntoView {
    let (is_asked, is_waiting) = (
        RwSignal::new(false),
        Memo::new(move |_| !view.read().may_fire()),
    );
    let hint = move || {
        lazy!(Hint(HintProps {
            view,
            is_asked,
            advice,
            on_first_hint
        }))
        .part()
    };
    let on_press = move || is_asked.set(!is_asked.get_untracked());
    view! {
        <Button
            label=t!("hint-button")
            class="round"
            icon=Icon::BULB
            disabled=is_waiting
            is_pressed=is_asked
            on_press
        />
        <div class="hint">
            <Show when=move || is_asked.get()>{hint()}</Show>
        </div>
    }
}

/// It asks before the first hint of a match, and shows none until the match is marked.
#[component]
fn Hint(
    view: Memo<BattleView>,
    is_asked: RwSignal<bool>,
    /// Gets the coach's view, for as long as it holds.
    advice: RwSignal<Option<Appraisal>>,
    on_first_hint: Callback<()>,
) -> impl IntoView {
    let position = StoredValue::new(view.read().enemy.position());
    // A hint is of one position.
    Effect::new(move || {
        if view.read().enemy.untried() != position.read_value().untried() {
            is_asked.set(false);
        }
    });
    on_cleanup(move || _ = advice.try_set(None));

    let is_marked = Memo::new(move |_| view.read().has_hints);
    Effect::new(move || {
        if is_marked.get() {
            spawn(show(position.get_value(), advice));
        }
    });
    // The match is marked once the dialog has closed and given the focus back.
    let is_agreed = StoredValue::new(false);
    let on_close = move || {
        if is_agreed.get_value() {
            on_first_hint.run(());
        } else {
            is_asked.set(false);
        }
    };
    view! {
        <Show when=move || !is_marked.get()>
            <Dialog title=t!("hint-question") close_label=t!("cancel") on_close>
                <p>{t!("hint-warning")}</p>
                <Agree is_agreed />
            </Dialog>
        </Show>
    }
}

#[component]
fn Agree(is_agreed: StoredValue<bool>) -> impl IntoView {
    let dialog: DialogRef = expect_context();
    let on_press = move || {
        is_agreed.set_value(true);
        dialog.close();
    };
    view! { <Button label=t!("hint-confirm") class="primary" on_press /> }
}

async fn show(position: Position, advice: RwSignal<Option<Appraisal>>) {
    if let Some(appraisal) = appraise(position).await {
        announce(&text::best_shot(&appraisal).unwrap_or_default());
        advice.set(Some(appraisal));
    }
}
