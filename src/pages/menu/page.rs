use engine::ShipClass;
use leptos::prelude::*;

use super::{
    challenges::ChallengesCard,
    matches::MatchCard,
    more_modes::MoreModes,
    open_link::{OpenLink, OpenLinkProps},
    rooms::RoomsCard,
    rules_form::RulesCard,
};
use crate::{
    components::{Button, Icon, Keyed, LanguageChoice, LinkButton, Silhouette, TitleRef, lazy},
    platform::{document, scroll::kept_scroll},
    routes::Page,
    store::{MatchKind, Store, use_store},
    text::t,
};

#[component]
pub fn Menu() -> impl IntoView {
    let title = TitleRef::default();
    let Store {
        matches,
        rooms,
        received_challenges,
        ..
    } = use_store();
    document::set_title(t!("game-name"));
    let in_progress = move || {
        let kinds = MatchKind::BOTH.into_iter();
        Vec::from_iter(kinds.filter(|&kind| matches.in_progress(kind).is_some()))
    };
    let has_challenges = move || {
        received_challenges
            .find(|game| !game.is_finished())
            .is_some()
    };
    let cards = move |in_progress| {
        title.open();
        view! {
            <MatchCard kind=MatchKind::AgainstComputer />
            <MatchCard kind=MatchKind::ForTwo />
            <MoreModes />
            <Show when=has_challenges>{lazy!(solo: ChallengesCard).part()}</Show>
            <RulesCard in_progress />
        }
    };
    let rooms_card = || lazy!(online: RoomsCard).part();
    let is_open = RwSignal::new(false);
    let open_link = move || lazy!(OpenLink(OpenLinkProps { is_open })).part();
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
                <Show when=move || !rooms.ids().is_empty()>{rooms_card()}</Show>
                <Keyed by=in_progress children=cards />
                <div class="pages">
                    {link(t!("training"), Icon::TARGET, Page::Training)}
                    {link(t!("statistics"), Icon::STATS, Page::Stats)}
                    {link(t!("help"), Icon::HELP, Page::Help)}
                    {link(t!("settings"), Icon::SETTINGS, Page::Settings)} <div class="last-row">
                        <Button
                            label=t!("link-open")
                            class="quiet"
                            icon=Icon::LINK
                            on_press=move || is_open.set(true)
                        />
                        <LanguageChoice />
                    </div>
                </div>
                <Show when=move || is_open.get()>{open_link()}</Show>
            </div>
        </main>
    }
}
