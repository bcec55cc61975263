use engine::{Forfeit, Game};
use leptos::prelude::*;

use super::screen::Summary;
use crate::{
    components::Headline,
    text::{Names, t},
};

/// The summary of a match with a person at another phone.
#[component]
pub fn RemoteSummary(
    game: Game,
    /// Draws «Ещё раз».
    #[prop(optional)]
    rematch: Option<ViewFn>,
) -> impl IntoView {
    let rematch = rematch.map(|rematch| rematch.run());
    let check = if game.is_finished() {
        view! { <p class="centred checked">{t!("summary-fleet-checked")}</p> }.into_any()
    } else {
        view! { <p class="centred">{t!("summary-fleet-unchecked")}</p> }.into_any()
    };
    let (names, here) = (Names::of(&game), game.seats().here());
    let [ours, theirs] = [here, here.other()].map(|side| game.series()[side]);
    let line = t!(
        "summary-series",
        first = names.name(here),
        second = names.name(here.other())
    );
    let forfeit = game.log()?.forfeit().map(|(side, how)| {
        let line = match (how, side == here) {
            (Forfeit::Resignation, true) => t!("summary-you-resigned"),
            (Forfeit::Resignation, false) => t!("summary-opponent-resigned"),
            (Forfeit::Time, true) => t!("summary-your-time-ran-out"),
            (Forfeit::Time, false) => t!("summary-won-on-time"),
            (Forfeit::Foul, true) => t!("summary-your-foul"),
            (Forfeit::Foul, false) => t!("summary-won-by-foul"),
        };
        view! { <p class="centred">{line}</p> }
    });
    Some(view! {
        <Summary game rematch>
            <Headline figure=t!("score", first = ours, second = theirs) line />
            {forfeit}
            {check}
        </Summary>
    })
}
