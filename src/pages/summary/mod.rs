//! The summary of any finished match of this device.

mod challenge;
mod daily;
mod local;
mod practice;
mod shot_strip;

use engine::{Seat, Target};
use leptos::prelude::*;

use self::{
    challenge::ChallengeSummary, daily::DailySummary, local::LocalSummary,
    practice::PracticeSummary,
};
use crate::{
    components::{DeadEnd, remounted},
    phases::RemoteSummary,
    platform::storage,
    routes::query_number,
    store::use_store,
    text::t,
};

#[component]
pub fn Summary() -> impl IntoView {
    let store = use_store();
    remounted(move || {
        let game = query_number("game").and_then(|id| store.finished_game(id));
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
            Seat::Remote => view! { <RemoteSummary game record /> }.into_any(),
            Seat::Person | Seat::Computer(_) => view! { <LocalSummary game record /> }.into_any(),
        }
    })
}
