//! Putting the game on the home screen, with the player's progress.

use leptos::prelude::*;

use super::{copy_link::link_of, paste::Paste};
use crate::{
    components::{Button, Card, Dialog, Icon, Keyed, NoticeStrip, ShareButton, tap_gate},
    platform::{
        install::{Installer, Way, erases_in_a_week, is_installed_apart},
        share::ToShare,
    },
    session::copy::use_keeper_if_offered,
    store::use_store,
    text::{t, use_wording},
};

const ADD: Icon = Icon::new("M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8 12h8M12 8v8");

/// The one offer, above the menu.
#[component]
pub fn InstallStrip() -> impl IntoView {
    let wording = use_wording();
    // It pushes the menu down.
    tap_gate().shut_for_surprise();
    let strip = |_| match is_installed_apart() {
        true => BringAlong().into_any(),
        false => Offer().into_any(),
    };
    view! { <Keyed by=move || wording.edition() children=strip /> }
}

#[component]
fn Offer() -> impl IntoView {
    let (installer, is_up) = (expect_context::<Installer>(), RwSignal::new(true));
    use_store().install_offer.edit(|offer| offer.is_made = true);
    let message = || match erases_in_a_week() {
        true => t!("install-offer-week"),
        false => t!("install-offer"),
    };
    let shows_steps = RwSignal::new(false);
    let remedy = move || view! { <InstallButton class="quiet" shows_steps /> }.into_any();
    view! {
        <Show when=move || is_up.get() && installer.way().is_some()>
            <NoticeStrip
                message=message()
                offers_retry=false
                on_press=move || is_up.set(false)
                remedy=Some(remedy())
            />
        </Show>
        <Steps is_open=shows_steps />
    }
}

/// In an installed app that has nothing yet.
#[component]
fn BringAlong() -> impl IntoView {
    let store = use_store();
    let (is_pasting, report) = (RwSignal::new(false), RwSignal::new(String::new()));
    let (has_played, is_dismissed) = (Memo::new(move |_| store.has_played()), RwSignal::new(false));
    let strip = move |(report, is_wanted): (String, bool)| {
        let message = Some(report).filter(|it| !it.is_empty());
        let message = message.or_else(|| is_wanted.then(|| t!("install-bring-offer")))?;
        let paste = move || is_pasting.set(true);
        let remedy = is_wanted.then(|| {
            view! { <Button label=t!("install-bring") class="quiet" on_press=paste /> }.into_any()
        });
        let on_press = move || {
            is_dismissed.set(true);
            store.install_offer.edit(|offer| offer.is_made = true);
        };
        Some(view! { <NoticeStrip message offers_retry=false on_press remedy /> })
    };
    view! {
        <Show when=move || !is_dismissed.get()>
            <Keyed by=move || (report.get(), !has_played.get()) is_surprise=true children=strip />
        </Show>
        <Show when=move || is_pasting.get()>
            <Paste
                title=t!("install-bring-title")
                hint=t!("install-bring-hint")
                is_open=is_pasting
                report
            />
        </Show>
    }
}

#[component]
pub fn InstallCard() -> impl IntoView {
    let (installer, shows_steps) = (expect_context::<Installer>(), RwSignal::new(false));
    view! {
        <Show when=move || installer.way().is_some()>
            <Card title=t!("install-title")>
                <p class="detail">{t!("install-hint")}</p>
                <InstallButton class="" shows_steps />
                <Steps is_open=shows_steps />
            </Card>
        </Show>
    }
}

#[component]
fn InstallButton(class: &'static str, shows_steps: RwSignal<bool>) -> impl IntoView {
    let installer: Installer = expect_context();
    let on_press = move || match untrack(|| installer.way()) {
        Some(Way::ByHand) => shows_steps.set(true),
        _ => installer.prompt(),
    };
    view! { <Button label=t!("install") class on_press /> }
}

/// On iOS.
#[component]
fn Steps(is_open: RwSignal<bool>) -> impl IntoView {
    let store = use_store();
    view! {
        <Show when=move || is_open.get()>
            <Dialog title=t!("install-title") on_close=move || is_open.set(false)>
                <ol class="install-steps">
                    {untrack(|| store.has_played()).then(CopyProgress)}
                    <li>
                        {t!("install-step-share")}
                        <div
                            class="install-picture"
                            role="img"
                            aria-label=t!("install-picture-share")
                        >
                            {Icon::BACK.view()}
                            {Icon::NEXT.view()}
                            <span class="sought">{Icon::SHARE.view()}</span>
                            {Icon::BOOK.view()}
                            {Icon::MORE.view()}
                        </div>
                    </li>
                    <li>
                        {t!("install-step-add")}
                        <div
                            class="install-picture"
                            role="img"
                            aria-label=t!("install-picture-add")
                        >
                            <span class="sought">{t!("install-ios-item")} {ADD.view()}</span>
                        </div>
                    </li>
                </ol>
                <p class="detail">{t!("install-steps-note")}</p>
            </Dialog>
        </Show>
    }
}

/// The history brings what the copy never has, and the link keeps the two merged afterwards.
#[component]
fn CopyProgress() -> impl IntoView {
    let store = use_store();
    let keeper = use_keeper_if_offered();
    let to_share = move || {
        let link = keeper
            .and_then(|keeper| untrack(|| link_of(keeper)).inspect(|_| keeper.note_link_shown()));
        let history = untrack(|| store.history()).to_plain_text();
        ToShare::Text(link.map(|link| link + "\n").unwrap_or_default() + &history)
    };
    view! { <li>{t!("install-step-copy")} <ShareButton label=t!("install-copy") to_share /></li> }
}
