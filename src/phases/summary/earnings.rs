use engine::{Career, Earned};
use leptos::prelude::*;

use crate::{
    components::{Postmark, RankLink},
    text::{self, t},
};

/// What a game has added to the player's career, and what comes next.
#[component]
pub fn Earnings(career: Career, earned: Earned) -> impl IntoView {
    let stamp = |&stamp| view! { <Postmark stamp is_earned=true /> };
    let stamps = (!earned.stamps.is_empty()).then(
        || view! { <ul class="postmarks">{earned.stamps.iter().map(stamp).collect_view()}</ul> },
    );
    let title = promotion(&career, &earned).unwrap_or_else(|| t!("earned-title"));
    view! {
        <div
            class="card earnings"
            class:promoted=earned.is_promotion
            role="group"
            aria-label=t!("earned-title")
        >
            <div class="gain">
                <h2>{title}</h2>
                <strong>{t!("earned-miles", count = earned.miles)}</strong>
            </div>
            {stamps}
            <RankLink career />
        </div>
    }
}

/// The greatest of it: a rank, or else a stamp.
pub fn news(career: &Career, earned: &Earned) -> Option<String> {
    let stamp = (earned.stamps.last()).map(|&stamp| t!("earned-stamp", stamp = text::stamp(stamp)));
    promotion(career, earned).or(stamp)
}

fn promotion(career: &Career, earned: &Earned) -> Option<String> {
    (earned.is_promotion).then(|| t!("earned-rank", rank = text::rank(career.rank())))
}
