//! Picks the screen for the phase that a game is in.

use engine::{Action, Game, Scene, Side};
use leptos::prelude::*;

use super::{
    battle::Battle,
    cast::Cast,
    cover::Cover,
    later::{self, later},
    placement::Placement,
};
use crate::{
    components::redrawn,
    route::{Route, navigation},
    state::{Table, state},
    text::text,
};

/// The match against the computer or a friend.
#[component]
pub fn Play() -> impl IntoView {
    view! { <Phases table=state().main /> }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Placement,
    Cover(Side),
    Battle(Side),
    Summary,
}

#[component]
pub fn Phases(table: Table) -> impl IntoView {
    let (text, navigation) = (text(), navigation());
    // A friend who left the screen as their turn ended has not yet been covered.
    _ = table.act(Action::Pass);
    let last_shot_seen = RwSignal::new(None);
    let stage = Memo::new(move |before| {
        let (id, scene) = table.with(|game| (game.id(), game.scene()))?;
        let stage = match (scene, before) {
            (Scene::Placement { .. }, _) => Stage::Placement,
            (Scene::Handover { to }, _) => Stage::Cover(to),
            (Scene::Battle(view), _) => Stage::Battle(view.side),
            // The winning shot stays on the board for a moment.
            (Scene::Summary(_), Some(&Some((old, battle @ Stage::Battle(_)))))
                if old == id && last_shot_seen.get() != Some(id) =>
            {
                battle
            }
            (Scene::Summary(_), _) => Stage::Summary,
        };
        Some((id, stage))
    });
    Effect::new(move || {
        if stage.get().is_none() {
            navigation.redirect(Route::Menu.path());
        } else if table.has_shots_at_stake() {
            later::preload();
        }
    });

    redrawn(move || {
        let ((id, stage), game) = (stage.get()?, table.peek()?);
        let cast = Cast::of(&game);
        Some(match stage {
            Stage::Placement => {
                let title = placement_title(&game, &cast);
                view! { <Placement table title ready_label=text.to_battle on_ready=move || _ = table.act(Action::Ready) /> }.into_any()
            }
            Stage::Cover(to) => view! { <Cover table name=cast.name(to).to_owned() /> }.into_any(),
            Stage::Battle(side) => {
                view! { <Battle table side cast on_over=move || last_shot_seen.set(Some(id)) /> }
                    .into_any()
            }
            Stage::Summary => later(move |screens| (screens.summary)(table, game.clone())),
        })
    })
}

fn placement_title(game: &Game, cast: &Cast) -> String {
    match game.scene() {
        Scene::Placement { side, .. } if game.mode().is_friends() => {
            (text().placement_by)(cast.name(side))
        }
        _ => text().placement.to_owned(),
    }
}
