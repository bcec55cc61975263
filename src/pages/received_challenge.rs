//! The receiving end of «Вызов другу».

use engine::{
    Game, Layout, Side,
    link::{Link, LinkError},
};
use leptos::prelude::*;

use crate::{
    components::{BadLink, Confirm, Icon, LinkButton, OpenLink, Screen, ShareButton, lazy},
    phases::{Phases, Summary, VersusAdmiral},
    platform::{navigation::use_navigation, share::LinkToShare},
    routes::{self, Page, use_link},
    session::new_id,
    store::use_store,
    text::text,
};

#[component]
pub fn ReceivedChallenge() -> impl IntoView {
    match use_link() {
        Ok(Link::Challenge(layout)) => view! { <Accept layout /> }.into_any(),
        Ok(link) => view! { <OpenLink link /> }.into_any(),
        Err(LinkError::Missing) if use_store().received_challenge.peek().is_some() => {
            Playing().into_any()
        }
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
fn Playing() -> impl IntoView {
    view! { <Phases of=use_store().received_challenge summary=lazy!(ChallengeSummary) /> }
}

/// Takes up a challenge, asking first if that would discard another.
#[component]
fn Accept(layout: Layout) -> impl IntoView {
    let (slot, text, navigation) = (use_store().received_challenge, text(), use_navigation());
    let is_accepted = RwSignal::new(slot.with(|game| game.has_target(&layout)) == Some(true));
    let accept = Callback::new(move |()| {
        slot.set(Some(Game::challenge(new_id(), layout.clone())));
        is_accepted.set(true);
    });
    if !is_accepted.get_untracked() && !slot.has_shots_at_stake() {
        accept.run(());
    }
    let decline = move || navigation.redirect(Page::ReceivedChallenge.path());
    view! {
        <Show when=move || !is_accepted.get() fallback=Playing>
            <Screen title=text.received_challenge.to_owned() class="scrolling">
                <Confirm question=text.replace_challenge on_confirm=accept on_close=decline />
            </Screen>
        </Show>
    }
}

#[component]
fn ChallengeSummary() -> impl IntoView {
    let (text, game) = (text(), use_store().received_challenge.peek()?);
    let record = game.record()?;
    let result = LinkToShare {
        message: Some((text.results().result_message)(
            record.tally(Side::P1).shots.into(),
        )),
        link: routes::shared_review(&record),
    };
    let back = routes::new_challenge(record.rules());
    Some(view! {
        <Summary game record=record.clone()>
            <VersusAdmiral record cheers=true />
            <ShareButton
                label=text.results().send_result
                class="primary"
                to_share=move || result.clone()
            />
            <LinkButton label=text.results().challenge_back icon=Icon::Letter to=back />
        </Summary>
    })
}
