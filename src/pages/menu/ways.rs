//! The other ways to play, each with one entry.

use engine::{Foe, Squadron};
use leptos::prelude::*;

use crate::{
    components::{Crest, Icon, Keyed, LinkButton},
    platform::history::LATER_ENTRY,
    routes::Page,
    session::today,
    store::use_store,
    text::{self, t},
};

#[component]
pub fn WaysToPlay() -> impl IntoView {
    let archive = use_store().archive;
    let tile = |label, detail, icon, page: Page| {
        view! { <LinkButton label detail class="way" icon to=page.path() /> }
    };
    view! {
        <Keyed by=move || (today(), archive.ledger()) let((today, ledger))>
            <nav class="ways-to-play">
                <VoyageTile next=ledger.next_battle() stars=ledger.star_count() />
                {
                    let detail = match (ledger.daily(today), ledger.streak(today)) {
                        (Some(score), _) => t!("shots", count = score.shots),
                        (None, 0) => text::day(today),
                        (None, days) => text::facts([text::day(today), t!("streak", days = days)]),
                    };
                    tile(t!("daily-battle"), detail, Icon::CALENDAR, Page::Calendar)
                }
                {tile(t!("online"), t!("online-detail"), Icon::GLOBE, Page::Friends)}
                {tile(t!("training"), t!("learning-detail"), Icon::BOOK, Page::Training)}
            </nav>
        </Keyed>
    }
}

/// A strip of the chart, with the squadron that is next.
#[component]
fn VoyageTile(next: Option<Squadron>, stars: usize) -> impl IntoView {
    let detail = match next {
        Some(Squadron::FIRST) => t!("voyage-invitation", count = Squadron::COUNT),
        Some(next) => text::battle_against(next),
        None => t!("voyage-stars", count = stars, all = Squadron::COUNT * 3),
    };
    let shown = next.or(Squadron::all().next_back()).map(Foe::Squadron);
    view! {
        <a href=Page::Voyage.path() prop:state=LATER_ENTRY class="button way to-voyage">
            <span class="label">{t!("voyage")}<span class="detail">{detail}</span></span>
            <svg class="course" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
                <path d="M2 32Q25 40 40 22T72 16 100 20" />
            </svg>
            {shown.map(|foe| view! { <Crest foe /> })}
        </a>
    }
}
