use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    hooks::use_location,
};

use crate::{
    components::{Announcer, NoticeStrip, lazy, remounted},
    pages::{Challenge, Daily, Help, Menu, Play, ReceivedChallenge, Review, Settings, Stats},
    platform::{
        document::set_root_attribute, events::listen, navigation::Navigation, offline, sound,
        storage::LocalStorage,
    },
    routes::{Page, use_address},
    session::new_id,
    store::{Notice, Store, use_store},
    text::Words,
};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open(&LocalStorage, new_id);
    let settings = store.settings;
    let words = Memo::new(move |_| settings.read().words());
    provide_context(store);
    provide_context(words);

    Effect::new(move || {
        set_root_attribute("data-theme", settings.read().theme.name());
        set_root_attribute("lang", words.get().language.name());
    });
    listen(&window(), "click", move |_| {
        if settings.read_untracked().sound {
            sound::wake();
        }
    });
    view! {
        <Announcer>
            <Router>
                <CurrentNotice />
                <Pages />
            </Router>
        </Announcer>
    }
}

#[component]
fn Pages() -> impl IntoView {
    Navigation::provide();
    keep_for_offline_play();
    view! {
        <FlatRoutes fallback=page(|| Menu().into_any())>
            <Route path=Page::Menu view=page(|| Menu().into_any()) />
            <Route path=Page::Play view=page(|| Play().into_any()) />
            <Route path=Page::Daily view=page(|| Daily().into_any()) />
            <Route path=Page::ReceivedChallenge view=page(|| ReceivedChallenge().into_any()) />
            <Route path=Page::Challenge view=page(|| lazy!(Challenge).view()) />
            <Route path=Page::Review view=page(|| lazy!(Review).view()) />
            <Route path=Page::Stats view=page(|| lazy!(Stats).view()) />
            <Route path=Page::Help view=page(|| lazy!(Help).view()) />
            <Route path=Page::Settings view=page(|| lazy!(Settings).view()) />
        </FlatRoutes>
    }
}

/// A page reads its words and its address as plain values, and is drawn anew when either changes.
fn page(draw: fn() -> AnyView) -> impl Fn() -> AnyView + Clone + Send {
    move || {
        let (words, address) = (
            expect_context::<Memo<Words>>(),
            Memo::new(|_| use_address()),
        );
        remounted(move || {
            // A memo that is only tracked is never computed, and so never hears of a change.
            drop((words.read(), address.read()));
            draw()
        })
    }
}

/// A new release takes over only in the menu, between matches.
fn keep_for_offline_play() {
    let (store, path) = (use_store(), use_location().pathname);
    let has_unsaved = move || store.notices.has_unsaved();
    let is_idle = Memo::new(move |_| {
        path.get() == Page::Menu.path() && store.is_between_matches() && !has_unsaved()
    });
    offline::install(is_idle, has_unsaved);
}

#[component]
fn CurrentNotice() -> impl IntoView {
    let (notices, words) = (use_store().notices, expect_context::<Memo<Words>>());
    remounted(move || {
        let text = words.get();
        let message = match notices.current()? {
            Notice::CantSave => text.cant_save,
            Notice::Damaged => text.save_damaged,
            Notice::Newer => text.save_newer,
            Notice::ChangedElsewhere => text.changed_elsewhere,
            Notice::MoveRefused => text.move_refused,
        };
        Some(view! { <NoticeStrip message on_close=move || notices.dismiss_current() /> })
    })
}
