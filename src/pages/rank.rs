//! The player's rank and stamps, and the way to the statistics.

use engine::{Career, Level, Rank, Stamp};
use leptos::prelude::*;

use crate::{
    components::{Card, Icon, Insignia, Keyed, LinkButton, Postmark, Screen, Standing},
    routes::Page,
    store::use_store,
    text::{self, t},
};

#[component]
pub fn RankPage() -> impl IntoView {
    let store = use_store();
    let miles = t!(
        "rank-how",
        battle = Career::FOR_BATTLE,
        least = Career::for_win(Level::Cadet),
        most = Career::for_win(Level::Admiral),
        star = Career::FOR_STAR,
        stamp = Career::FOR_STAMP,
        answer = Career::FOR_ANSWER
    );
    let cards = move |career: Career| {
        let mut all = Stamp::ALL.to_vec();
        all.sort_by_key(|stamp| !career.stamps.contains(stamp));
        let stamp = |stamp| view! { <Postmark stamp is_earned=career.stamps.contains(&stamp) /> };
        let stamps = all.into_iter().map(stamp).collect_view();
        let step = |&rank: &Rank| {
            view! {
                <li class:reached=rank <= career.rank() title=text::rank(rank)>
                    <Insignia rank />
                </li>
            }
        };
        let ladder = Rank::ALL.iter().map(step).collect_view();
        let title = t!(
            "rank-stamps",
            count = career.stamps.len(),
            all = Stamp::ALL.len()
        );
        let line = text::sentences([t!("rank-miles", count = career.miles), miles.clone()]);
        view! {
            <div class="column">
                <div class="card">
                    <div class="rank large">
                        <Standing career />
                    </div>
                    <ul class="ladder" aria-hidden="true">
                        {ladder}
                    </ul>
                    <p class="detail">{line}</p>
                </div>
                <LinkButton
                    label=t!("statistics")
                    detail=t!("statistics-detail")
                    class="tile"
                    icon=Icon::STATS
                    to=Page::Stats.path()
                />
            </div>
            <Card title>
                <ul class="postmarks album">{stamps}</ul>
                <p class="detail">{t!("rank-stamps-note")}</p>
            </Card>
        }
    };
    view! {
        <Screen title=t!("rank-title") class="career scrolling wide">
            <Keyed by=move || store.career() children=cards />
        </Screen>
    }
}
