use leptos::prelude::*;

use crate::{
    components::{Button, Card, Confirm},
    routes::{UpkeepQuery, use_asked},
    store::{Store, use_store},
    text::t,
};

/// Recounting the totals, and making room.
#[component]
pub fn Upkeep(ids: Memo<Vec<u64>>, report: RwSignal<String>) -> impl IntoView {
    let store = use_store();
    let (asked, is_asking) = (use_asked::<UpkeepQuery>(), RwSignal::new(false));
    // The notice of a full store leads here.
    Effect::new(move || {
        if asked.read().room.is_some() && untrack(|| store.can_make_room()) {
            is_asking.set(true);
        }
    });
    let recount = move || {
        let was_behind = store.archive.recount();
        report.set(if was_behind {
            t!("stats-recount-changed")
        } else {
            t!("stats-recount-unchanged")
        });
    };
    let question = move || {
        let old = untrack(|| store.old_games(Store::GAMES_KEPT).collect::<Vec<_>>());
        let warning = t!("stats-delete-warning", count = old.len());
        let delete = move || {
            is_asking.set(false);
            store.delete_games(&old);
            report.set(t!("stats-deleted", count = old.len()));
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
    view! {
        <Show when=move || !ids.read().is_empty()>
            <Card title=t!("stats-upkeep")>
                <Button label=t!("stats-recount") on_press=recount />
                <Show when=move || store.can_make_room()>
                    <Button label=t!("stats-delete-old") on_press=move || is_asking.set(true) />
                </Show>
                <Show when=move || is_asking.get()>{question()}</Show>
            </Card>
        </Show>
    }
}
