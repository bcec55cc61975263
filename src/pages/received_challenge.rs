//! The receiving end of «Вызов другу».

use engine::{
    Game, Sender,
    link::{Duel, Link, LinkError},
};
use leptos::prelude::*;

use crate::{
    components::{DeadEnd, Keyed, OtherLink, Redirect},
    phases::Phases,
    routes::{self, GameQuery, use_asked, use_link},
    session::play::Session,
    store::{Destination, Slot, use_store},
    text::t,
};

#[component]
pub fn ReceivedChallenge() -> impl IntoView {
    let asked = use_asked::<GameQuery>();
    view! { <Keyed by=move || asked.get().game children=page /> }
}

fn page(game: Option<u64>) -> AnyView {
    let store = use_store();
    let duel = match (use_link(), store.received_challenge(game), game) {
        (Ok(Link::Duel(duel)), ..) => duel,
        (Ok(Link::Challenge(layout)), ..) => Duel {
            sender: Sender::default(),
            id: None,
            answers: None,
            layout,
            result: None,
            is_score: false,
        },
        (Err(LinkError::Missing), Some(slot), _) => return battle(slot),
        (Err(LinkError::Missing), None, Some(game)) => return redirect(routes::summary(game)),
        (link, ..) => return view! { <OtherLink link /> }.into_any(),
    };
    match store.take_duel(&duel) {
        Destination::Battle(slot) => battle(slot),
        Destination::Summary(game) => redirect(routes::summary(game)),
        Destination::Sending(id, layout) => redirect(routes::own_challenge(id, layout, None)),
        Destination::Nowhere => {
            view! { <DeadEnd title=t!("received-challenge") cause=t!("link-no-such-duel") /> }
                .into_any()
        }
    }
}

fn battle(slot: Slot) -> AnyView {
    (use_store().challenges).edit_if_changed(|all| all.last_opened = slot.with(Game::id));
    view! { <Phases session=Session::start(slot) /> }.into_any()
}

fn redirect(to: String) -> AnyView {
    view! { <Redirect to /> }.into_any()
}
