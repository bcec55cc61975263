//! «На бумаге»: a match against the computer, with the player's fleet in their exercise book.

mod answers;
mod start;
mod talk;

use engine::{Cell, Game};
use leptos::prelude::*;

use self::{
    answers::{Call, CorrectButton, Questions},
    start::Start,
    talk::Talk,
};
use crate::{
    components::{Keyed, Redirect},
    phases::{Answering, Phases},
    routes::{self, GameQuery, use_asked},
    session::play::Session,
    store::use_store,
};

#[component]
pub fn Paper() -> impl IntoView {
    let (store, asked) = (use_store(), use_asked::<GameQuery>());
    let screen = move |asked: Option<u64>| match asked {
        Some(id) if store.paper.with(Game::id) == Some(id) => view! { <Match /> }.into_any(),
        Some(id) if store.finished_game(id).is_some() => {
            view! { <Redirect to=routes::summary(id) /> }.into_any()
        }
        _ => view! { <Start /> }.into_any(),
    };
    view! { <Keyed by=move || asked.get().game children=screen /> }
}

#[component]
fn Match() -> impl IntoView {
    let session = Session::start(use_store().paper);
    let talk = Talk::new(session);
    let answering = Answering {
        call: Callback::new(move |(cell,): (Cell,)| view! { <Call talk cell /> }.into_any()),
        tool: Callback::new(move |()| view! { <CorrectButton talk /> }.into_any()),
    };
    view! {
        <Phases session answering />
        <Questions talk />
    }
}
