use engine::ShipClass;
use leptos::prelude::*;

use super::{
    matches::{MatchCard, RulesLine},
    under_way::{LastSummary, UnderWay, use_rows},
    ways::WaysToPlay,
};
use crate::{
    components::{Icon, Keyed, LinkButton, RankLink, Silhouette, TitleRef},
    platform::{document, scroll::kept_scroll},
    routes::{self, Page},
    session::use_site,
    store::{MatchKind, use_store},
    text::t,
};

/// The screen has nine controls that are always there, and room for so many more.
const SPARE_CONTROLS: usize = 3;

#[component]
pub fn Menu() -> impl IntoView {
    let (title, store) = (TitleRef::default(), use_store());
    document::set_title(t!("game-name"));
    let in_progress = Memo::new(move |_| {
        let kinds = MatchKind::BOTH.into_iter();
        Vec::from_iter(kinds.filter(|&kind| store.matches.in_progress(kind).is_some()))
    });
    let (rows, rooms) = use_rows();
    // A match in progress has «Начать заново» too.
    let room = Signal::derive(move || SPARE_CONTROLS - in_progress.read().len());
    let spare = move || room.get().saturating_sub(rows.read().len());
    // It shares a line with «Вдвоём», and gives way to what is in progress. «По сети» always has it.
    let site = use_site();
    let offers_strangers = move || {
        site.get().has_referee && spare() > 0 && !in_progress.read().contains(&MatchKind::ForTwo)
    };
    let card = move |kind| match kind {
        MatchKind::AgainstComputer => view! { <MatchCard kind /> }.into_any(),
        MatchKind::ForTwo => view! {
            <div class="with-people">
                <MatchCard kind />
                <Show when=offers_strangers>
                    <div class="mode guarded">
                        <LinkButton label=t!("find-opponent") to=routes::find_opponent() />
                    </div>
                </Show>
            </div>
        }
        .into_any(),
    };
    let cards = move |in_progress: Vec<MatchKind>| {
        title.open();
        let mut kinds = MatchKind::BOTH;
        kinds.sort_by_key(|kind| !in_progress.contains(kind));
        kinds.map(card)
    };
    let is_busy = move || !rows.read().is_empty() || !in_progress.read().is_empty();

    view! {
        <main class="screen menu scrolling" class:busy=is_busy>
            <div node_ref=kept_scroll("menu") class="content">
                <div class="menu-bar">
                    <Keyed by=move || store.career() let:career>
                        <RankLink career />
                    </Keyed>
                    <LinkButton
                        label=t!("settings")
                        class="round"
                        icon=Icon::SETTINGS
                        to=Page::Settings.path()
                    />
                </div>
                <div class="menu-heading">
                    <h1 node_ref=title.0 tabindex="-1">
                        {t!("game-name")}
                    </h1>
                    <div class="emblem">
                        <Silhouette class=ShipClass::Battleship />
                    </div>
                </div>
                <div class="starts">
                    <UnderWay rows rooms room />
                    <Keyed by=move || in_progress.get() children=cards />
                    <RulesLine />
                    <Show when=move || { spare() > usize::from(offers_strangers()) }>
                        <LastSummary />
                    </Show>
                </div>
                <WaysToPlay />
            </div>
        </main>
    }
}
