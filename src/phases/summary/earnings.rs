use engine::Game;
use leptos::prelude::*;

use crate::{
    components::{Keyed, Postmark, RankLink},
    store::use_earnings,
    text::{self, t},
};

/// What a game has added to the player's career, and what comes next.
#[component]
pub fn Earnings(game: Game) -> impl IntoView {
    view! {
        <Keyed by=move || use_earnings(&game) let((career, earned))>
            <div
                class="card earnings"
                class:promoted=earned.is_promotion
                role="group"
                aria-label=t!("earned-title")
            >
                <div class="gain">
                    <h2>
                        {if earned.is_promotion {
                            t!("earned-rank", rank = text::rank(career.rank()))
                        } else {
                            t!("earned-title")
                        }}
                    </h2>
                    <strong>{t!("earned-miles", count = earned.miles)}</strong>
                </div>
                {(!earned.stamps.is_empty())
                    .then(|| {
                        let stamps = earned
                            .stamps
                            .iter()
                            .map(|&stamp| view! { <Postmark stamp is_earned=true /> });
                        view! { <ul class="postmarks">{stamps.collect_view()}</ul> }
                    })}
                <RankLink career />
            </div>
        </Keyed>
    }
}
