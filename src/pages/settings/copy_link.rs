//! The giving end of the copy's private link.

use engine::link::Link;
use leptos::prelude::*;

use crate::{
    components::{Dialog, Keyed, QrCode, ShareButton},
    platform::{
        clock::sleep, navigation::is_on_loopback, share::ToShare, task::spawn,
        visibility::is_visible,
    },
    routes,
    session::copy::{Keeper, Status, use_keeper},
    text::t,
};

/// The other device is likely in the player's other hand.
const WATCH_MS: u32 = 3000;

/// Tracked.
pub fn link_of(keeper: Keeper) -> Option<String> {
    let secret = keeper.membership().linkable()?;
    Some(routes::shared(&Link::Copy(secret.bytes())))
}

#[component]
pub fn LinkDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let keeper = use_keeper();
    spawn(async move {
        loop {
            sleep(WATCH_MS).await;
            // After a failure the keeper has a pace of its own.
            if is_visible() && untrack(|| keeper.status()) == Status::Level {
                keeper.look_now();
            }
        }
    });
    let before = untrack(|| keeper.other_devices());
    let joined = move || (keeper.other_devices() > before).then(|| t!("copy-link-joined"));
    let code = move |link: Option<String>| {
        let link = link?;
        keeper.note_link_shown();
        let to_share = ToShare::Link {
            message: None,
            link: link.clone(),
        };
        Some(view! {
            <QrCode label=t!("copy-link-code") text=link />
            <ShareButton
                label=t!("copy-link-share")
                class="primary"
                to_share=move || to_share.clone()
            />
            <p class="detail centred">{t!("copy-link-warning")}</p>
        })
    };
    view! {
        <Dialog title=t!("copy-link") on_close>
            <p class="detail">{t!("copy-link-note")}</p>
            {is_on_loopback().then(|| view! { <p class="detail">{t!("copy-link-loopback")}</p> })}
            <Keyed by=move || link_of(keeper) children=code />
            <p
                class="state-line centred"
                role="status"
                prop:textContent=move || joined().unwrap_or_default()
            ></p>
        </Dialog>
    }
}
