use engine::{Game, Seat, Target};
use leptos::prelude::*;

use super::{
    challenge::ChallengeSummary, daily::DailySummary, local::LocalSummary,
    practice::PracticeSummary, voyage::VoyageSummary,
};
use crate::{
    components::{DeadEnd, Keyed, Redirect},
    phases::RemoteSummary,
    platform::storage,
    routes::{self, GameQuery, use_asked},
    store::use_store,
    text::t,
};

#[component]
pub fn Summary() -> impl IntoView {
    let (store, asked) = (use_store(), use_asked::<GameQuery>());
    // A duel's score may come while it is on the screen.
    let game = move || {
        store.archive.track();
        store.finished_game(asked.get().game?)
    };
    let page = move |game: Option<Game>| {
        let Some(game) = game else {
            return view! { <DeadEnd title=t!("summary-title") cause=t!("summary-no-such-game") /> }.into_any();
        };
        // Not sooner, because Firefox asks the player: by now there is something to keep.
        storage::ask_to_persist();
        let is_remote = game.seats().opponent() == Seat::Remote;
        // Its room has the same summary, and the rematch.
        if let Some(room) = is_remote
            .then(|| store.rooms.with_game(game.id()))
            .flatten()
        {
            return view! { <Redirect to=routes::room(&room) /> }.into_any();
        }
        let Some(record) = game.record() else {
            return view! { <RemoteSummary game /> }.into_any();
        };
        match game.seats().opponent() {
            Seat::Target(Target::Daily(day)) => {
                view! { <DailySummary game record day /> }.into_any()
            }
            Seat::Target(Target::Practice(day)) => {
                view! { <PracticeSummary game record day /> }.into_any()
            }
            Seat::Target(Target::Challenge) => {
                view! { <ChallengeSummary game record /> }.into_any()
            }
            Seat::Remote => view! { <RemoteSummary game /> }.into_any(),
            _ if let Some(squadron) = game.seats().squadron() => {
                view! { <VoyageSummary game record squadron /> }.into_any()
            }
            Seat::Person | Seat::Computer(_) => view! { <LocalSummary game record /> }.into_any(),
        }
    };
    view! { <Keyed by=game children=page /> }
}
