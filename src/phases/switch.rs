use engine::Action;
use leptos::prelude::*;

use super::{battle::Battle, cover::Cover, placement::Placement};
use crate::{
    components::{Redirect, preload_screens, remounted, tap_gate},
    platform::task::effect,
    routes::{self, Page},
    session::{Session, Stage},
    store::Slot,
    text::{Names, text},
};

/// Plays the match in a slot, showing the screen of the phase that it is in. A finished match
/// leads on to its summary.
#[component]
pub fn Phases(of: Slot) -> impl IntoView {
    let (slot, text) = (of, text());
    let session = Session::start(slot);
    effect(move || {
        if slot.has_shots_at_stake() {
            preload_screens();
        }
    });

    let was_battle = StoredValue::new(false);
    remounted(move || {
        let (Some(stage), Some(game)) = (session.stage(), slot.peek()) else {
            return view! { <Redirect to=Page::Menu.path() /> }.into_any();
        };
        // No tap ends a battle's screen: the next one comes by itself.
        let is_battle = matches!(stage, Stage::Battle(_));
        match std::mem::replace(&mut *was_battle.write_value(), is_battle) {
            true if is_battle => tap_gate().shut_for_surprise(),
            true => tap_gate().shut_for_new_screen(),
            false => {}
        }
        let names = Names::of(&game);
        match stage {
            Stage::Placement(side) => view! {
                <Placement
                    title=names.placement_title(side)
                    layout=session.layout()
                    ready_label=text.to_battle
                    on_edit=move |edit| session.edit(edit)
                    on_ready=move || session.act(Action::Ready)
                />
            }
            .into_any(),
            Stage::Cover(side) => {
                let name = names.name(side).to_owned();
                view! { <Cover name on_lift=move || session.act(Action::Uncover) /> }.into_any()
            }
            Stage::Battle(side) => view! {
                <Battle
                    view=session.view(side)
                    names
                    sight=session.aim()
                    on_fire=move |cells| session.act(Action::Salvo { side, cells })
                    on_hurry=move || session.hurry()
                />
            }
            .into_any(),
            Stage::Summary => view! { <Redirect to=routes::summary(game.id()) /> }.into_any(),
        }
    })
}
