mod matches;
mod more_modes;
mod rooms;
mod rules_form;

use engine::ShipClass;
use leptos::prelude::*;

use self::{matches::MatchCard, more_modes::MoreModes, rooms::RoomsCard, rules_form::RulesCard};
use crate::{
    components::{Icon, LanguageChoice, LinkButton, Silhouette, TitleRef, lazy, remounted},
    platform::{document, scroll::kept_scroll},
    routes::Page,
    store::{Store, use_store},
    text::t,
};

#[component]
pub fn Menu() -> impl IntoView {
    let title = TitleRef::default();
    let Store { matches, rooms, .. } = use_store();
    document::set_title(&t!("game-name"));
    let in_progress =
        [false, true].map(|is_shared| Memo::new(move |_| matches.in_progress(is_shared).is_some()));
    let has_rooms = Memo::new(move |_| !rooms.ids().is_empty());
    let rooms = remounted(move || has_rooms.get().then(|| lazy!(online: RoomsCard).part()));
    let match_part = remounted(move || {
        title.open();
        let in_progress = in_progress.map(|is_so| is_so.get());
        view! {
            <MatchCard is_shared=false />
            <MatchCard is_shared=true />
            <MoreModes />
            <RulesCard in_progress />
        }
    });
    let link = |label, icon, page: Page| {
        let to = page.path();
        view! { <LinkButton label class="stacked quiet" icon to /> }
    };

    view! {
        <main class="screen menu scrolling">
            <div node_ref=kept_scroll("menu") class="content">
                <div class="menu-heading">
                    <h1 node_ref=title.0 tabindex="-1">
                        {t!("game-name")}
                    </h1>
                    <div class="emblem">
                        <Silhouette class=ShipClass::Battleship />
                    </div>
                </div>
                {rooms}
                {match_part}
                <div class="pages">
                    {link(t!("training"), Icon::TARGET, Page::Training)}
                    {link(t!("statistics"), Icon::STATS, Page::Stats)}
                    {link(t!("help"), Icon::HELP, Page::Help)}
                    {link(t!("settings"), Icon::SETTINGS, Page::Settings)}
                    <LanguageChoice  />
                </div>
            </div>
        </main>
    }
}
