//! What may be said above any page. Each part's code is fetched only once it may have a word to say.

use copy::wire::Offer;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{
    components::{Keyed, LinkButton, NoticeStrip, lazy},
    pages::{CopyNews, InstallStrip, OnlineNews},
    platform::{
        install::{Installer, is_installed_apart},
        retry::use_retry,
    },
    routes::{self, Page},
    session::{today, use_site},
    store::{Notice, use_store},
    text::{self, t, use_wording},
};

#[component]
pub fn Strips() -> impl IntoView {
    let (store, site) = (use_store(), use_site());
    let online_news = |rooms: usize| (rooms > 0).then(|| lazy!(online: OnlineNews).quiet_part());
    let is_copying = Memo::new(move |was| match site.get().copy {
        None => false,
        Some(offer) => was == Some(&true) || offer == Offer::Remembered || store.has_played(),
    });
    let is_offer_due = use_install_moment();
    view! {
        <CurrentNotice />
        <Keyed by=move || store.rooms.ids().len() children=online_news />
        <Show when=move || is_copying.get()>{lazy!(CopyNews).quiet_part()}</Show>
        <Show when=move || is_offer_due.get()>{lazy!(InstallStrip).quiet_part()}</Show>
    }
}

/// It begins as the player comes to the menu between matches, and lasts until they leave it.
fn use_install_moment() -> Memo<bool> {
    let (store, path) = (use_store(), use_location().pathname);
    let installer: Installer = expect_context();
    let is_due = move |can_install: bool| {
        let has_cause = || match is_installed_apart() {
            true => !store.has_played(),
            false => can_install && store.has_played(),
        };
        !store.install_offer.read().is_made && has_cause() && store.is_between_matches(today())
    };
    Memo::new(move |was| {
        let can_install = installer.way().is_some();
        path.get() == Page::Menu.path() && (was == Some(&true) || untrack(|| is_due(can_install)))
    })
}

#[component]
fn CurrentNotice() -> impl IntoView {
    let (store, wording, retry) = (use_store(), use_wording(), use_retry());
    let notices = store.notices;
    let strip = move |notice: Option<(Notice, _)>| {
        let (notice, _) = notice?;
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
        let is_full = matches!(notice, Notice::CantSave | Notice::CantSaveRoom);
        let remedy = (is_full && store.can_make_room()).then(|| {
            view! { <LinkButton label=t!("stats-delete-old") class="quiet" to=routes::making_room() /> }.into_any()
        });
        Some(view! { <NoticeStrip message offers_retry on_press remedy /> })
    };
    let key = move || Some((notices.current()?, wording.edition()));
    // The strip pushes the screen down.
    view! { <Keyed by=key is_surprise=true children=strip /> }
}
