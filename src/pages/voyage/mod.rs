//! «Поход»: its chart, the briefing before each battle, and the battle.

mod briefing;
mod chart;
mod tutor;

use engine::{Game, Squadron};
use leptos::prelude::*;

use self::{
    briefing::{Briefing, OrdersButton},
    chart::VoyageChart,
    tutor::TutorLine,
};
use crate::{
    components::{Keyed, Redirect},
    phases::{Phases, Tutor},
    routes::{self, VoyageQuery, use_asked},
    session::play::Session,
    store::use_store,
};

#[component]
pub fn Voyage() -> impl IntoView {
    let (store, asked) = (use_store(), use_asked::<VoyageQuery>());
    let in_slot = move |id| {
        store
            .voyage
            .with(|game: &Game| game.seats().squadron().filter(|_| game.id() == id))?
    };
    let screen = move |VoyageQuery { battle, game }| match (battle, game) {
        (_, Some(id)) if let Some(squadron) = in_slot(id) => {
            view! { <Match squadron /> }.into_any()
        }
        (_, Some(id)) if store.finished_game(id).is_some() => {
            view! { <Redirect to=routes::summary(id) /> }.into_any()
        }
        (Some(squadron), _) if store.archive.ledger().is_open(squadron) => {
            view! { <Briefing squadron /> }.into_any()
        }
        _ => view! { <VoyageChart /> }.into_any(),
    };
    view! { <Keyed by=move || asked.get() children=screen /> }
}

#[component]
fn Match(squadron: Squadron) -> impl IntoView {
    let session = Session::start(use_store().voyage);
    let is_first = squadron == Squadron::FIRST;
    let tutor =
        is_first.then(|| Tutor::new(|(view, aim)| view! { <TutorLine view aim /> }.into_any()));
    view! {
        {(!is_first)
            .then(|| {
                view! {
                    <nav class="offer">
                        <OrdersButton squadron class="quiet" />
                    </nav>
                }
            })}
        <Phases session tutor />
    }
}
