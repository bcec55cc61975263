mod language;
mod strips;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    hooks::{use_location, use_url},
};

use self::{language::follow_language, strips::Strips};
use crate::{
    components::{Announcer, Keyed, Lazy, TapGate, lazy, tap_gate},
    pages::{
        Calendar, Challenge, Daily, FreeBoard, Friends, Help, Menu, Online, Paper, Play, Practice,
        RankPage, ReceivedChallenge, Review, RulesPage, Settings, Stats, Summary, Training, Voyage,
    },
    platform::{
        document::set_root_attribute,
        events::on_any_act,
        history,
        install::Installer,
        navigation::Navigation,
        offline::{self, Activity, NeedsUpdate},
        retry::Retry,
        sound,
        storage::LocalStorage,
        visibility,
    },
    routes::Page,
    session::{
        copy::provide_copy, follow_the_date, follow_the_site, online::provide_online, play::new_id,
        today,
    },
    store::{Store, use_store},
    text::use_wording,
};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open(&LocalStorage, new_id);
    let settings = store.settings;
    provide_context(store);
    follow_language(store);

    Effect::new(move || set_root_attribute("data-theme", settings.read().theme.name()));
    sound::keep_awake(move || settings.read_untracked().sound);
    on_any_act(move || store.retry_saving());
    visibility::on_change(move || store.retry_saving());
    Retry::provide(Signal::derive(move || store.notices.has_unsaved()));
    TapGate::provide();
    follow_the_date();
    history::follow();
    follow_the_site();
    provide_online();
    provide_copy();
    Installer::provide();
    provide_context(NeedsUpdate::default());
    view! {
        <Announcer>
            <Router>
                <Strips />
                <Pages />
            </Router>
            {tap_gate().view()}
        </Announcer>
    }
}

#[component]
fn Pages() -> impl IntoView {
    Navigation::provide();
    keep_for_offline_play();
    play().preload();
    view! {
        <FlatRoutes fallback=page(|| Menu().into_any())>
            <Route path=Page::Menu view=page(|| Menu().into_any()) />
            <Route path=Page::Play view=page(|| play().page()) />
            <Route path=Page::Daily view=page(|| lazy!(solo: Daily).page()) />
            <Route
                path=Page::ReceivedChallenge
                view=page(|| lazy!(solo: ReceivedChallenge).page())
            />
            <Route path=Page::Online view=page(|| lazy!(online: Online).page()) />
            <Route path=Page::Challenge view=page(|| lazy!(Challenge).page()) />
            <Route path=Page::Calendar view=page(|| lazy!(Calendar).page()) />
            <Route path=Page::Practice view=page(|| lazy!(Practice).page()) />
            <Route path=Page::Summary view=page(|| lazy!(Summary).page()) />
            <Route path=Page::Review view=page(|| lazy!(Review).page()) />
            <Route path=Page::Stats view=page(|| lazy!(Stats).page()) />
            <Route path=Page::Training view=page(|| lazy!(Training).page()) />
            <Route path=Page::Analysis view=page(|| lazy!(FreeBoard).page()) />
            <Route path=Page::Paper view=page(|| lazy!(Paper).page()) />
            <Route path=Page::Rules view=page(|| lazy!(RulesPage).page()) />
            <Route path=Page::Voyage view=page(|| lazy!(Voyage).page()) />
            <Route path=Page::Rank view=page(|| lazy!(RankPage).page()) />
            <Route path=Page::Friends view=page(|| lazy!(Friends).page()) />
            <Route path=Page::Help view=page(|| lazy!(Help).page()) />
            <Route path=Page::Settings view=page(|| lazy!(Settings).page()) />
        </FlatRoutes>
    }
}

/// The menu does not wait for a match's screens, which arrive while the player is choosing.
fn play() -> Lazy {
    lazy!(play: Play)
}

/// A page reads its words and its link as plain values, and is drawn anew when either changes. The
/// query is a signal.
fn page(draw: fn() -> AnyView) -> impl Fn() -> AnyView + Clone + Send {
    move || {
        let (wording, url) = (use_wording(), use_url());
        let key = move || (wording.edition(), url.read().hash().to_owned());
        view! { <Keyed by=key children=move |_| draw() /> }.into_any()
    }
}

/// A new release takes over only in the menu, between matches.
fn keep_for_offline_play() {
    let (store, path) = (use_store(), use_location().pathname);
    let has_unsaved = move || store.notices.has_unsaved();
    let is_idle = Memo::new(move |_| {
        path.get() == Page::Menu.path() && store.is_between_matches(today()) && !has_unsaved()
    });
    let has_unsaved = Signal::derive(has_unsaved);
    let is_busy =
        Signal::derive(move || has_unsaved.get() || Page::is_at_any(&path.get(), Page::MATCHES));
    offline::install(
        Activity {
            is_idle,
            is_busy,
            has_unsaved,
        },
        expect_context(),
    );
}
