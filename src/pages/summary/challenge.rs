use engine::{
    Game, Record, Side,
    link::{Duel, Link},
};
use leptos::prelude::*;

use super::shot_strip::{self, ShotStrip};
use crate::{
    components::{Headline, Icon, LinkButton, ShareButton},
    phases::{Summary, VersusAdmiral, admirals_result},
    platform::share::ToShare,
    routes::{self, ReviewPlace},
    store::use_settings,
    text::{DuelScore, t},
};

#[component]
pub fn ChallengeSummary(game: Game, record: Record) -> impl IntoView {
    let contents = match (DuelScore::of(&game), game.rival()) {
        (Some(score), Some(rival)) => duel(score, &record, &rival),
        _ => first_half(game.id(), &record),
    };
    view! {
        <Summary game record>
            {contents}
        </Summary>
    }
}

/// The friend has yet to fire at a fleet of this player's.
fn first_half(game: u64, record: &Record) -> AnyView {
    let rules = record.rules();
    let result = ToShare::Link {
        message: Some(
            [
                t!(
                    "summary-result-message",
                    count = record.tally(Side::P1).shots
                ),
                shot_strip::as_text(record),
            ]
            .join("\n"),
        ),
        link: routes::shared_review(record),
    };
    view! {
        <VersusAdmiral record=record.clone() admiral=admirals_result(record) />
        <ShotStrip record=record.clone() />
        <LinkButton
            label=t!("summary-challenge-back")
            detail=t!("summary-reply-detail")
            class="primary"
            icon=Icon::LETTER
            to=routes::new_challenge(rules.fleet, rules.spacing, Some(game))
        />
        <ShareButton label=t!("summary-send-result") to_share=move || result.clone() />
    }
    .into_any()
}

fn duel(score: DuelScore, record: &Record, rival: &Record) -> AnyView {
    let rules = record.rules();
    let send = rival.layout(Side::P2).map(|layout| {
        let link = ToShare::Link {
            message: Some(t!("summary-duel-message", score = &score.figure)),
            link: routes::shared(&Link::Duel(Duel {
                name: use_settings().read_untracked().own_name(),
                layout: layout.clone(),
                result: Some(record.clone()),
                is_score: true,
            })),
        };
        view! {
            <ShareButton
                label=t!("summary-send-score")
                class="primary"
                to_share=move || link.clone()
            />
        }
    });
    view! {
        <Headline figure=score.figure line=score.names />
        {send}
        <LinkButton label=t!("summary-friends-shots") to=ReviewPlace::default().path(rival, None) />
        <LinkButton
            label=t!("summary-new-challenge")
            icon=Icon::LETTER
            to=routes::new_challenge(rules.fleet, rules.spacing, None)
        />
    }
    .into_any()
}
