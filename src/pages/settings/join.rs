//! The taking end of the copy's private link. Only a tap joins: the link may be anybody's.

use copy::{Secret, Wish};
use leptos::prelude::*;

use super::copy_card::explain;
use crate::{
    components::{Button, DeadEnd, Keyed, LinkButton, Loading, Redirect, Screen},
    platform::task::spawn,
    routes::Page,
    session::copy::{Status, Trouble, check_link, use_keeper},
    store::use_store,
    text::{self, t},
};

#[component]
pub fn Join(secret: Secret) -> impl IntoView {
    let checked = RwSignal::new(None);
    let page = move |outcome: Option<Result<(), Trouble>>| {
        let title = t!("join-title");
        match outcome {
            None => {
                spawn(async move { checked.set(Some(check_link(secret).await)) });
                Loading().into_any()
            }
            Some(Ok(())) => view! { <Offer secret /> }.into_any(),
            Some(Err(Trouble::Unreachable)) => view! {
                <DeadEnd title cause=t!("join-unreachable")>
                    <Button label=t!("retry") class="primary" on_press=move || checked.set(None) />
                </DeadEnd>
            }
            .into_any(),
            Some(Err(trouble)) => view! { <DeadEnd title cause=explain(trouble) /> }.into_any(),
        }
    };
    view! { <Keyed by=move || checked.get() is_surprise=true children=page /> }
}

#[component]
fn Offer(secret: Secret) -> impl IntoView {
    let keeper = use_keeper();
    let is_ours = move || {
        keeper
            .membership()
            .key()
            .is_some_and(|key| key.secret == secret)
    };
    if untrack(|| is_ours() && keeper.membership().is_on()) {
        return view! { <DeadEnd title=t!("join-title") cause=t!("join-already") /> }.into_any();
    }
    let (store, is_asked) = (use_store(), RwSignal::new(false));
    let leaves_own_copy = move || keeper.membership().key().is_some() && !is_asked.get();
    let may_lose_games =
        move || leaves_own_copy() && keeper.other_devices() == 0 && store.lacks_games();
    let on_press = move || {
        is_asked.set(true);
        keeper.wish(Wish::Join(secret));
    };
    // One who leaves after a failure has changed their mind, or will open the link again.
    on_cleanup(move || {
        if matches!(untrack(|| keeper.status()), Status::Failed(_)) {
            keeper.take_back(Wish::Join(secret));
        }
    });
    let is_joining = move || is_asked.get() && keeper.status() == Status::Working;
    let is_done = move || {
        let now = keeper.membership();
        // The link may have been closed meanwhile, which the menu then says.
        let has_moved = is_ours() || keeper.status() == Status::Level;
        is_asked.get() && has_moved && now.wish.is_none() && now.arrival.is_none()
    };
    let state = move || match keeper.status() {
        _ if !is_asked.get() => String::new(),
        Status::Failed(trouble) => text::sentences([t!("copy-not-yet-joined"), explain(trouble)]),
        _ => t!("join-working"),
    };
    view! {
        <Screen title=t!("join-title") class="scrolling">
            <div class="card">
                <p>{t!("join-offer")}</p>
                <p>{t!("join-warning")}</p>
                <Show when=move || leaves_own_copy() && keeper.other_devices() != 0>
                    <p>{t!("join-leaves-others")}</p>
                </Show>
                <Show when=may_lose_games>
                    <p>{t!("copy-loses-games")}</p>
                </Show>
                <p class="state-line" role="status" prop:textContent=state></p>
            </div>
            <Button
                label=t!("join-confirm")
                class="primary guarded"
                is_idle=Signal::derive(is_joining)
                on_press
            />
            <LinkButton label=t!("menu") to=Page::Menu.path() />
            <Show when=is_done>
                <Redirect to=Page::Menu.path() />
            </Show>
        </Screen>
    }
    .into_any()
}
