//! The receiving end of «Вызов другу».

use engine::{
    Game, Layout,
    link::{Link, LinkError},
};
use leptos::prelude::*;

use crate::{
    components::{BadLink, Button, Confirm, Redirect, Screen},
    phases::Phases,
    platform::navigation::use_navigation,
    routes::{self, Page, use_link},
    session::new_id,
    store::use_store,
    text::text,
};

#[component]
pub fn ReceivedChallenge() -> impl IntoView {
    match use_link() {
        Ok(Link::Challenge(layout)) => match use_store().archive.challenge_result(&layout) {
            Some(game) => view! { <Redirect to=routes::summary(game) /> }.into_any(),
            None => view! { <Accept layout /> }.into_any(),
        },
        Ok(Link::Review(_)) => view! { <Redirect to=Page::Review.taking_over_link() /> }.into_any(),
        Err(LinkError::Missing) if use_store().received_challenge.peek().is_some() => {
            Playing().into_any()
        }
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
fn Playing() -> impl IntoView {
    view! { <Phases of=use_store().received_challenge /> }
}

/// Takes up a challenge, asking first if that would discard another.
#[component]
fn Accept(layout: Layout) -> impl IntoView {
    let (slot, text, navigation) = (use_store().received_challenge, text(), use_navigation());
    let fleet = layout.clone();
    // Another tab may take the slot for another friend's challenge at any time.
    let is_accepted = Memo::new(move |_| slot.with(|game| game.has_target(&fleet)) == Some(true));
    let is_asking = RwSignal::new(false);
    let accept = Callback::new(move |()| {
        is_asking.set(false);
        slot.set(Some(Game::challenge(new_id(), layout.clone())));
    });
    let take_up = move || {
        if untrack(|| slot.has_shots_at_stake()) {
            is_asking.set(true);
        } else {
            accept.run(());
        }
    };
    if !is_accepted.get_untracked() {
        take_up();
    }
    let decline = move || navigation.redirect(Page::ReceivedChallenge.path());
    view! {
        <Show when=move || !is_accepted.get() fallback=Playing>
            <Screen title=text.received_challenge.to_owned() class="scrolling">
                <p class="card">{text.links().other_challenge}</p>
                <Button label=text.links().take_challenge class="primary" on_press=take_up />
                <Show when=move || is_asking.get()>
                    <Confirm
                        question=text.links().replace_challenge
                        on_confirm=accept
                        on_close=decline
                    />
                </Show>
            </Screen>
        </Show>
    }
}
