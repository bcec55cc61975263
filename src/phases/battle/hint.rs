//! The odds on the enemy's board, worked out from the player's own marks.

use engine::{BattleView, Position};
use leptos::prelude::*;

use crate::{
    components::{Button, Dialog, DialogRef, Picture, announce, remounted},
    platform::task::{effect, spawn},
    session::appraise,
    text::{self, t},
};

/// Draws a hint on a picture of the board.
pub type Overlay = Box<dyn Fn(Picture) -> Picture + Send + Sync>;

/// The props of [`Hint`], which is loaded on demand and so takes them as a context.
#[derive(Clone, Copy)]
pub struct Props {
    pub view: Memo<BattleView>,
    pub is_asked: RwSignal<bool>,
    pub overlay: RwSignal<Option<Overlay>>,
    pub on_first_hint: Callback<()>,
}

/// It asks before the first hint of a match, and shows none until the match is marked.
#[component]
pub fn Hint() -> impl IntoView {
    let Props {
        view,
        is_asked,
        overlay,
        on_first_hint,
    } = expect_context();
    let is_marked = Memo::new(move |_| view.read().has_hints);
    let position = view.read_untracked().enemy.position();
    // A hint is of one position.
    let untried = position.untried();
    effect(move || {
        if view.read().enemy.untried() != untried {
            is_asked.set(false);
        }
    });
    on_cleanup(move || _ = overlay.try_set(None));
    remounted(move || {
        if is_marked.get() {
            spawn(show(position.clone(), overlay));
            return None;
        }
        // The match is marked once the dialog has closed and given the focus back.
        let is_agreed = StoredValue::new(false);
        let on_close = Callback::new(move |()| {
            if is_agreed.get_value() {
                on_first_hint.run(());
            } else {
                is_asked.set(false);
            }
        });
        Some(view! {
            <Dialog title=t!("hint-question") close_label=t!("cancel") on_close>
                <p>{t!("hint-warning")}</p>
                <Agree is_agreed />
            </Dialog>
        })
    })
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

async fn show(position: Position, overlay: RwSignal<Option<Overlay>>) {
    if let Some(appraisal) = appraise(position).await {
        announce(&text::best_chance(&appraisal).unwrap_or_default());
        overlay.set(Some(Box::new(move |picture| {
            picture.with_odds(appraisal.odds())
        })));
    }
}
