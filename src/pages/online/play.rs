//! A room's match, under its strip.

use driver::{Hold, Scene};
use engine::Game;
use leptos::prelude::*;
use online::Room;

use super::{
    bar::Bar,
    rematch::Rematch,
    stopped::Stopped,
    waiting::{Ready, Unchecked},
};
use crate::{
    components::{Keyed, TabTitle, lazy, preload_screens},
    phases::{Phases, RemoteSummary, RemoteSummaryProps},
    platform::storage,
    session::{online::LiveRoom, play::Session},
    text::t,
};

#[component]
pub fn Play(room: LiveRoom) -> impl IntoView {
    provide_context(TabTitle(t!("online")));
    let session = Session::start(room);
    let scene = Memo::new(move |_| Some(session.scene()?.1));
    Effect::new(move || {
        // A friend may resign before any shot.
        if matches!(scene.get(), Some(Scene::Battle(_))) {
            preload_screens();
        }
    });
    let held = move |hold, game: Game| match hold {
        Hold::Ready => view! { <Ready room game /> }.into_any(),
        Hold::Unchecked => {
            let result = move || room.with(Room::result).flatten();
            let page = move |result| match result {
                Some(game) => summary(room, game),
                None => view! { <Unchecked /> }.into_any(),
            };
            // Messages that have crossed may still change the winner.
            view! { <Keyed by=result children=page /> }.into_any()
        }
        Hold::Stopped => view! { <Stopped room /> }.into_any(),
    };
    view! {
        <Bar room scene />
        <Phases session held summary=move |game| summary(room, game) />
    }
}

/// It stays on this page, where a rematch can be agreed.
fn summary(room: LiveRoom, game: Game) -> AnyView {
    storage::ask_to_persist();
    let rematch = ViewFn::from(move || view! { <Rematch room /> });
    lazy!(RemoteSummary(RemoteSummaryProps {
        game: game.clone(),
        rematch: Some(rematch.clone()),
    }))
    .page()
}
