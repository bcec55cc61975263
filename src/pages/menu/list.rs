//! Any number of matches in a few rows: the rest are folded away.

use leptos::prelude::*;

use crate::{
    components::{Button, Confirm, Icon, LinkButton, tap_gate},
    text::{self, t},
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Row {
    pub id: String,
    pub label: String,
    pub detail: String,
    pub to: String,
    pub is_our_turn: bool,
    /// What its removal means, if it can be removed from here.
    pub warning: Option<String>,
}

#[component]
pub fn MatchList(
    label: String,
    rows: Memo<Vec<Row>>,
    /// How many rows there is room for, the one that unfolds the rest included.
    #[prop(default = Signal::stored(usize::MAX))]
    room: Signal<usize>,
    /// Takes the id of a row that has a warning.
    #[prop(optional, into)]
    on_remove: Option<Callback<(String,)>>,
) -> impl IntoView {
    let (is_unfolded, asked) = (RwSignal::new(false), RwSignal::new(None::<Row>));
    let (gate, count) = (tap_gate(), Memo::new(move |_| rows.read().len()));
    Effect::watch(
        move || count.get(),
        move |_, _, _| gate.shut_for_surprise(),
        false,
    );
    let is_folded = move || count.get() > room.get() && !is_unfolded.get();
    let shown = move || {
        let most = if is_folded() {
            room.get() - 1
        } else {
            usize::MAX
        };
        Vec::from_iter(rows.get().into_iter().take(most))
    };
    let row = move |row: Row| {
        let remove = row.warning.is_some().then(|| {
            let (label, row) = (t!("list-remove", name = &row.label), row.clone());
            view! {
                <Button
                    label
                    class="round"
                    icon=Icon::BIN
                    on_press=move || asked.set(Some(row.clone()))
                />
            }
        });
        let class = if row.is_our_turn {
            "tile primary"
        } else {
            "tile quiet"
        };
        view! {
            <div class="row">
                <LinkButton label=row.label detail=row.detail class icon=Icon::NEXT to=row.to />
                {remove}
            </div>
        }
    };
    let rest = move || {
        let rows = rows.read();
        let turns = rows
            .iter()
            .skip(room.get() - 1)
            .filter(|row| row.is_our_turn)
            .count();
        let more = match room.get() {
            1 => t!("list-all", count = rows.len()),
            room => t!("list-more", count = rows.len().saturating_sub(room - 1)),
        };
        match turns {
            _ if is_unfolded.get() => t!("list-fold"),
            0 => more,
            _ => text::facts([more, t!("list-more-turns", count = turns)]),
        }
    };
    let question = move |row: Row| {
        let on_confirm = move || {
            asked.set(None);
            _ = on_remove.map(|on_remove| on_remove.run((row.id.clone(),)));
        };
        view! {
            <Confirm
                question=t!("list-remove-question", name = row.label)
                warning=row.warning.unwrap_or_default()
                label=t!("online-put-away-confirm")
                on_confirm
                on_close=move || asked.set(None)
            />
        }
    };
    view! {
        <Show when=move || count.get() != 0>
            <div class="card match-list" role="group" aria-label=label.clone()>
                <For each=shown key=Row::clone children=row />
                <Show when=move || room.get() < count.get()>
                    <button
                        type="button"
                        class="button quiet"
                        aria-expanded=move || is_unfolded.get().to_string()
                        on:click=move |_| is_unfolded.update(|is| *is ^= true)
                        prop:textContent=rest
                    ></button>
                </Show>
            </div>
        </Show>
        <ShowLet some=move || asked.get() children=question />
    }
}
