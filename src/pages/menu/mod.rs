mod rules_form;

use engine::{Game, Seats, ShipClass, Side};
use leptos::prelude::*;

use self::rules_form::RulesForm;
use crate::{
    components::{
        Button, Confirm, Icon, LanguageChoice, LinkButton, Silhouette, TitleRef, remounted,
    },
    platform::{document, navigation::use_navigation, scroll::kept_scroll},
    routes::{self, Page},
    session::{new_computer, new_ticket, today},
    store::{Store, use_store},
    text::text,
};

#[component]
pub fn Menu() -> impl IntoView {
    let (text, title) = (text(), TitleRef::default());
    let Store {
        main: slot,
        settings,
        ..
    } = use_store();
    document::set_title(text.game);
    let is_locked = Memo::new(move |_| slot.is_in_progress());
    let match_part = remounted(move || {
        title.open();
        let locked = is_locked.get().then(|| slot.peek()).flatten();
        let buttons = if locked.is_some() {
            view! { <Resume /> }.into_any()
        } else {
            view! { <Start /> }.into_any()
        };
        view! {
            <div class="modes">{buttons} <MoreModes /></div>
            <RulesForm locked />
        }
    });
    let link = |label, icon, page: Page| {
        let to = page.path();
        view! { <LinkButton label class="stacked quiet" icon to /> }
    };
    let set_language = move |language| settings.edit(|all| all.language = Some(language));
    view! {
        <main class="screen menu scrolling">
            <div node_ref=kept_scroll("menu") class="content">
                <div class="menu-heading">
                    <h1 node_ref=title.0 tabindex="-1">
                        {text.game}
                    </h1>
                    <div class="emblem">
                        <Silhouette class=ShipClass::Battleship />
                    </div>
                </div>
                {match_part}
                <div class="pages">
                    {link(text.stats, Icon::Stats, Page::Stats)}
                    {link(text.help, Icon::Help, Page::Help)}
                    {link(text.settings, Icon::Settings, Page::Settings)}
                </div>
                <LanguageChoice on_change=set_language />
            </div>
        </main>
    }
}

#[component]
fn Start() -> impl IntoView {
    let (text, navigation) = (text(), use_navigation());
    let Store {
        main: slot,
        settings,
        ..
    } = use_store();
    let start = move |seats: Seats, names| {
        let rules = settings.read_untracked().rules();
        slot.set(Some(
            Game::new(new_ticket(), rules, seats).with_names(names),
        ));
        navigation.go(Page::Play.path());
    };
    let against_computer = move || {
        let settings = settings.get_untracked();
        let computer = new_computer(settings.level, settings.fresh_plans);
        start(Seats::against(computer), Default::default());
    };
    let with_friend = move || {
        let settings = settings.get_untracked();
        start(
            Seats::shared(Side::P1, settings.on_table),
            settings.names.map(|name| name.trim().to_owned()),
        );
    };
    view! {
        <Button label=text.against_computer class="primary wide" on_press=against_computer />
        <Button label=text.with_friend class="wide" on_press=with_friend />
    }
}

#[component]
fn Resume() -> impl IntoView {
    let (slot, text, navigation) = (use_store().main, text(), use_navigation());
    let is_asking = RwSignal::new(false);
    view! {
        <Button
            label=text.resume
            class="primary wide"
            on_press=move || navigation.go(Page::Play.path())
        />
        <Button label=text.start_over class="wide" on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()>
            <Confirm
                question=text.start_over_question
                on_confirm=move || slot.set(None)
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}

#[component]
fn MoreModes() -> impl IntoView {
    let (store, text) = (use_store(), text());
    remounted(move || {
        let today = today();
        let daily = match store.archive.ledger().daily(today) {
            Some(score) => (text.shots)(score.shots.into()),
            None if store.dailies.unfinished().contains(&today) => text.in_progress.to_owned(),
            None => text.day(today),
        };
        let last_match = store.main.finished_id().map(|game| {
            let is_shared = store.main.with(|game| game.seats().is_shared()) == Some(true);
            summary_link(game, text.match_kinds[usize::from(is_shared)])
        });
        // A friend is waiting for this result, until the player moves on to another match.
        let last_challenge = (store.received_challenge.finished_id())
            .filter(|&game| Some(game) > store.main.with(Game::id))
            .map(|game| summary_link(game, text.received_challenge));
        let received = store.received_challenge.is_in_progress().then(|| {
            view! {
                <LinkButton
                    label=text.resume_challenge
                    class="wide quiet"
                    to=Page::ReceivedChallenge.path()
                />
            }
        });
        view! {
            <LinkButton
                label=text.daily
                detail=daily
                class="tile"
                icon=Icon::Calendar
                to=Page::Daily.path()
            />
            <LinkButton
                label=text.challenge
                detail=text.by_link
                class="tile"
                icon=Icon::Letter
                to=Page::Challenge.path()
            />
            {received}
            {last_challenge}
            {last_match}
        }
    })
}

fn summary_link(game: u64, kind: &'static str) -> AnyView {
    view! {
        <LinkButton
            label=text().last_summary
            detail=kind
            class="wide tile"
            icon=Icon::Stats
            to=routes::summary(game)
        />
    }
    .into_any()
}
