use engine::Action;
use leptos::prelude::*;
use leptos_router::components::Redirect;

use super::{battle::Battle, cover::Cover, placement::Placement};
use crate::{
    components::{Lazy, remounted},
    platform::navigation::in_place,
    routes::Page,
    session::{Session, Stage},
    store::Slot,
    text::{Names, text},
};

/// Plays the match in a slot, showing the screen of the phase that it is in.
#[component]
pub fn Phases(
    of: Slot,
    /// The page's own [`Summary`](super::Summary).
    summary: Lazy,
) -> impl IntoView {
    let (slot, text) = (of, text());
    let session = Session::start(slot);
    Effect::new(move || {
        if slot.has_shots_at_stake() {
            summary.preload();
        }
    });

    remounted(move || {
        let (Some(stage), Some(game)) = (session.stage(), slot.peek()) else {
            return view! { <Redirect path=Page::Menu.path() options=in_place() /> }.into_any();
        };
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
                    on_fire=move |cell| session.act(Action::Fire { side, cell })
                    on_hurry=move || session.hurry()
                />
            }
            .into_any(),
            Stage::Summary => summary.view(),
        }
    })
}
