//! The receiving end of «Вызов другу».

use engine::{
    BySide, Game, Side,
    link::{Duel, Link, LinkError},
};
use leptos::prelude::*;

use crate::{
    components::{Button, Confirm, DeadEnd, OtherLink, Redirect, Screen},
    phases::Phases,
    platform::navigation::use_navigation,
    routes::{self, Page, use_link},
    session::play::{Session, new_id},
    store::{Archive, use_store},
    text::t,
};

#[component]
pub fn ReceivedChallenge() -> impl IntoView {
    let duel = match use_link() {
        Ok(Link::Duel(duel)) => duel,
        Ok(Link::Challenge(layout)) => Duel {
            name: String::new(),
            layout,
            result: None,
            is_score: false,
        },
        Err(LinkError::Missing) if use_store().received_challenge.peek().is_some() => {
            return Playing().into_any();
        }
        link => return view! { <OtherLink link /> }.into_any(),
    };
    let archive = use_store().archive;
    let played = archive.challenge_result(&duel.layout);
    // One challenge may go to a whole group, and so may a score that is meant for one of them.
    if let Some((game, result)) = played.zip(duel.result.as_ref())
        && let Some((own, fleet)) = archive.game(game).zip(result.layout(Side::P2))
        && own.awaits(fleet)
    {
        archive.add_rival(game, &duel.name, result);
    }
    match played.or_else(|| own_result(archive, &duel)) {
        Some(game) => view! { <Redirect to=routes::summary(game) /> }.into_any(),
        None if duel.is_score => {
            view! { <DeadEnd title=t!("received-challenge") cause=t!("link-no-such-duel") /> }
                .into_any()
        }
        None => view! { <Accept duel /> }.into_any(),
    }
}

/// The game whose result a link carries, if the player has opened the link that they sent.
fn own_result(archive: Archive, duel: &Duel) -> Option<u64> {
    let result = duel.result.as_ref()?;
    let id = archive.challenge_result(result.layout(Side::P2)?)?;
    (archive.game(id)?.record()? == *result).then_some(id)
}

#[component]
fn Playing() -> impl IntoView {
    view! { <Phases session=Session::start(use_store().received_challenge) /> }
}

/// Takes up a challenge, asking first if that would discard another.
#[component]
fn Accept(duel: Duel) -> impl IntoView {
    let (slot, navigation) = (use_store().received_challenge, use_navigation());
    let fleet = duel.layout.clone();
    // Another tab may take the slot for another friend's challenge at any time.
    let is_accepted = Memo::new(move |_| slot.with(|game| game.has_target(&fleet)) == Some(true));
    let is_asking = RwSignal::new(false);
    let accept = Callback::new(move |()| {
        is_asking.set(false);
        let names = BySide::new(String::new(), duel.name.clone());
        let mut game = Game::challenge(new_id(), duel.layout.clone()).with_names(names);
        if let Some(result) = &duel.result {
            // The link's reader has checked that the rules are the same.
            _ = game.add_rival(result);
        }
        slot.set(Some(game));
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
            <Screen title=t!("received-challenge") class="scrolling">
                <p class="card">{t!("link-other-challenge")}</p>
                <Button label=t!("link-take-challenge") class="primary" on_press=take_up />
                <Show when=move || is_asking.get()>
                    <Confirm
                        question=t!("link-replace-challenge")
                        on_confirm=accept
                        on_close=decline
                    />
                </Show>
            </Screen>
        </Show>
    }
}
