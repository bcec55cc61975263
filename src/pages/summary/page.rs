use engine::{Seat, Target};
use leptos::prelude::*;

use super::{
    challenge::ChallengeSummary, daily::DailySummary, local::LocalSummary,
    practice::PracticeSummary,
};
use crate::{
    components::{DeadEnd, Keyed},
    phases::RemoteSummary,
    platform::storage,
    routes::{GameQuery, use_asked},
    store::use_store,
    text::t,
};

#[component]
pub fn Summary() -> impl IntoView {
    let (store, asked) = (use_store(), use_asked::<GameQuery>());
    let page = move |id: Option<u64>| {
        let game = id.and_then(|id| store.finished_game(id));
        let Some((record, game)) = game.and_then(|game| Some((game.record()?, game))) else {
            return view! { <DeadEnd title=t!("summary-title") cause=t!("summary-no-such-game") /> }.into_any();
        };
        // Not sooner, because Firefox asks the player: by now there is something to keep.
        storage::ask_to_persist();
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
            Seat::Person | Seat::Computer(_) => view! { <LocalSummary game record /> }.into_any(),
        }
    };
    view! { <Keyed by=move || asked.get().game children=page /> }
}
