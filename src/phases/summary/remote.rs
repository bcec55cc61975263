use engine::{Game, Record};
use leptos::prelude::*;

use super::Summary;
use crate::{
    components::Headline,
    text::{Names, t},
};

/// A lazy component has no props, so these come as a context.
#[derive(Clone)]
pub struct LatestMatch {
    pub game: Game,
    /// Draws «Ещё раз».
    pub rematch: ViewFn,
}

/// For the online page, whose own download should not hold the summary.
#[component]
pub fn LatestSummary() -> impl IntoView {
    let LatestMatch { game, rematch } = expect_context();
    let record = game.record()?;
    Some(view! { <RemoteSummary game record rematch=Some(rematch.run()) /> })
}

/// The summary of a match with a person at another phone.
#[component]
pub fn RemoteSummary(
    game: Game,
    record: Record,
    #[prop(optional_no_strip)] rematch: Option<AnyView>,
) -> impl IntoView {
    let (names, here) = (Names::of(&game), game.seats().here());
    let [ours, theirs] = [here, here.other()].map(|side| game.series()[side.index()]);
    let line = t!(
        "summary-series",
        first = names.name(here),
        second = names.name(here.other())
    );
    let resigned = (record.log().resigned()).map(|side| {
        let line = if side == here {
            t!("summary-you-resigned")
        } else {
            t!("summary-opponent-resigned")
        };
        view! { <p class="centred">{line}</p> }
    });
    view! {
        <Summary game record rematch>
            <Headline figure=t!("score", first = ours, second = theirs) line />
            {resigned}
            <p class="centred checked">{t!("summary-fleet-checked")}</p>
        </Summary>
    }
}
