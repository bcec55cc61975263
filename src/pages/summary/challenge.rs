use engine::{Game, Record, Side};
use leptos::prelude::*;

use super::shot_strip::{self, ShotStrip};
use crate::{
    components::{Icon, LinkButton, ShareButton},
    phases::{Summary, VersusAdmiral},
    platform::share::ToShare,
    routes,
    text::text,
};

#[component]
pub fn ChallengeSummary(game: Game, record: Record) -> impl IntoView {
    let text = text().results();
    let result = ToShare::Link {
        message: Some(
            [
                (text.result_message)(record.tally(Side::P1).shots.into()),
                shot_strip::as_text(&record),
            ]
            .join("\n"),
        ),
        link: routes::shared_review(&record),
    };
    let back = routes::new_challenge(record.rules());
    view! {
        <Summary game record=record.clone()>
            <VersusAdmiral record=record.clone() cheers=true />
            <ShotStrip record />
            <ShareButton label=text.send_result class="primary" to_share=move || result.clone() />
            <LinkButton label=text.challenge_back icon=Icon::Letter to=back />
        </Summary>
    }
}
