use engine::{BattleView, Cell, Chart};
use leptos::prelude::*;

use super::{pictures, sizes::Sizes};
use crate::{
    components::{Board, Button, FleetStatus, Icon},
    text::t,
};

/// The player's own board with its caption, and the button that makes it the large one.
#[component]
pub fn OwnBoard(
    view: Memo<BattleView>,
    first_chart: Chart,
    heading: String,
    most_aims: usize,
    sizes: Sizes,
) -> impl IntoView {
    let picture = Memo::new(move |_| {
        view.with(|view| pictures::own(view, view.own.as_ref().unwrap_or(&first_chart)))
    });
    view! {
        <div class="caption own">
            <h2 class="heading">{heading}</h2>
            <FleetStatus of=picture is_in_battle=true />
        </div>
        <div class="board-area own" data-guarded=move || sizes.is_own_small()>
            <Board
                label=t!("own-board")
                picture
                most_aims
                is_small=Signal::derive(move || sizes.is_own_small())
                on_tap=move |_: Cell| sizes.swap()
            />
        </div>
        <div node_ref=sizes.button class="swap">
            <Button
                label=t!("enlarge-own-board")
                class="round"
                icon=Icon::ENLARGE
                on_press=move || sizes.swap()
                is_pressed=sizes.is_own_large
            />
        </div>
    }
}
