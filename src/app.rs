mod language;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    hooks::{use_location, use_url},
};

use self::language::follow_language;
use crate::{
    components::{
        Announcer, NoticeStrip, TapGate, lazy, remounted, remounted_by_surprise, tap_gate,
    },
    pages::{
        Calendar, Challenge, Daily, Help, HouseRules, Menu, Online, Play, Practice,
        ReceivedChallenge, Review, Settings, Stats, Summary, Training,
    },
    platform::{
        document::set_root_attribute,
        events::listen,
        history,
        navigation::Navigation,
        offline,
        retry::{Retry, use_retry},
        sound,
        storage::LocalStorage,
        task::effect,
        visibility,
    },
    routes::Page,
    session::{follow_the_date, keep_rooms_online, new_id, today},
    store::{Notice, Store, use_store},
    text::{self, t, use_wording},
};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open(&LocalStorage, new_id);
    let settings = store.settings;
    provide_context(store);
    follow_language(store);

    effect(move || set_root_attribute("data-theme", settings.read().theme.name()));
    sound::keep_awake(move || settings.read_untracked().sound);
    listen(&window(), "click", move |_| store.retry_saving());
    visibility::on_change(move || store.retry_saving());
    Retry::provide(Signal::derive(move || store.notices.has_unsaved()));
    TapGate::provide();
    follow_the_date();
    history::follow();
    if store.has_set_aside() {
        lazy!(solo: take_back).run();
    }
    effect(move || {
        if !store.rooms.ids().is_empty() {
            lazy!(online: keep_rooms_online).run();
        }
    });
    view! {
        <Announcer>
            <Router>
                <CurrentNotice />
                <Pages />
            </Router>
            {tap_gate().view()}
        </Announcer>
    }
}

/// Only a rollback needs it, so its code is not in the first download.
fn take_back() {
    use_store().take_back();
}

#[component]
fn Pages() -> impl IntoView {
    Navigation::provide();
    keep_for_offline_play();
    view! {
        <FlatRoutes fallback=page(|| Menu().into_any())>
            <Route path=Page::Menu view=page(|| Menu().into_any()) />
            <Route path=Page::Play view=page(|| Play().into_any()) />
            <Route path=Page::Daily view=page(|| lazy!(solo: Daily).view()) />
            <Route
                path=Page::ReceivedChallenge
                view=page(|| lazy!(solo: ReceivedChallenge).view())
            />
            <Route path=Page::Online view=page(|| lazy!(online: Online).view()) />
            <Route path=Page::Challenge view=page(|| lazy!(Challenge).view()) />
            <Route path=Page::Calendar view=page(|| lazy!(Calendar).view()) />
            <Route path=Page::Practice view=page(|| lazy!(Practice).view()) />
            <Route path=Page::Summary view=page(|| lazy!(Summary).view()) />
            <Route path=Page::Review view=page(|| lazy!(Review).view()) />
            <Route path=Page::Stats view=page(|| lazy!(Stats).view()) />
            <Route path=Page::Training view=page(|| lazy!(Training).view()) />
            <Route path=Page::HouseRules view=page(|| lazy!(HouseRules).view()) />
            <Route path=Page::Help view=page(|| lazy!(Help).view()) />
            <Route path=Page::Settings view=page(|| lazy!(Settings).view()) />
        </FlatRoutes>
    }
}

/// A page reads its words and its link as plain values, and is drawn anew when either changes. The
/// query is a signal.
fn page(draw: fn() -> AnyView) -> impl Fn() -> AnyView + Clone + Send {
    move || {
        let wording = use_wording();
        let fragment = Memo::new(|_| use_url().read().hash().to_owned());
        remounted(move || {
            // A memo that is only tracked is never computed, and so never hears of a change.
            drop(fragment.read());
            wording.track();
            draw()
        })
    }
}

/// A new release takes over only in the menu, between matches.
fn keep_for_offline_play() {
    let (store, path) = (use_store(), use_location().pathname);
    let has_unsaved = move || store.notices.has_unsaved();
    let is_idle = Memo::new(move |_| {
        path.get() == Page::Menu.path() && store.is_between_matches(today()) && !has_unsaved()
    });
    offline::install(is_idle, has_unsaved);
}

#[component]
fn CurrentNotice() -> impl IntoView {
    let (notices, wording) = (use_store().notices, use_wording());
    let retry = use_retry();
    // The strip pushes the screen down.
    remounted_by_surprise(move || {
        let notice = notices.current()?;
        wording.track();
        let message = match notice {
            Notice::CantSave | Notice::CantSaveRoom => t!("cant-save"),
            Notice::Damaged => t!("save-damaged"),
            Notice::BadFleet(error) => text::with_fleet_error(&t!("save-damaged"), error),
            Notice::Newer => t!("save-newer"),
            Notice::ChangedElsewhere => t!("changed-elsewhere"),
            Notice::MoveRefused => t!("move-refused"),
            Notice::NoComputer => t!("no-computer"),
            Notice::NoLanguage => t!("no-language"),
        };
        let offers_retry = notice == Notice::NoComputer;
        let on_press = move || {
            if offers_retry {
                retry.prepare();
                notices.withdraw(Notice::NoComputer);
            } else {
                notices.dismiss_current();
            }
        };
        Some(view! { <NoticeStrip message offers_retry on_press /> })
    })
}
