use leptos::prelude::*;

use crate::{
    components::{Button, Card, Confirm},
    store::use_store,
    text::t,
};

/// How many games stay when the player makes room.
const KEPT: usize = 100;

/// Recounting the totals, and making room.
#[component]
pub fn Upkeep(ids: Memo<Vec<u64>>) -> impl IntoView {
    let store = use_store();
    let (message, is_asking) = (RwSignal::new(String::new()), RwSignal::new(false));
    let recount = move || {
        let was_behind = store.archive.recount();
        message.set(if was_behind {
            t!("stats-recount-changed")
        } else {
            t!("stats-recount-unchanged")
        });
    };
    let question = move || {
        let old = untrack(|| store.old_games(KEPT).collect::<Vec<_>>());
        let warning = t!("stats-delete-warning", count = old.len());
        let delete = move || {
            is_asking.set(false);
            store.delete_games(&old);
            message.set(t!("stats-deleted", count = old.len()));
        };
        view! {
            <Confirm
                question=t!("stats-delete-question")
                warning
                label=t!("stats-delete-confirm")
                on_confirm=delete
                on_close=move || is_asking.set(false)
            />
        }
    };
    let has_old_games = move || ids.read().len() > KEPT && store.old_games(KEPT).next().is_some();
    view! {
        <Show when=move || !ids.read().is_empty()>
            <Card title=t!("stats-upkeep")>
                <Button label=t!("stats-recount") on_press=recount />
                <Show when=has_old_games>
                    <Button label=t!("stats-delete-old") on_press=move || is_asking.set(true) />
                </Show>
                <p role="status" prop:textContent=move || message.get()></p>
                <Show when=move || is_asking.get()>{question()}</Show>
            </Card>
        </Show>
    }
}
