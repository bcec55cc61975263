//! The sending end of «Вызов другу».

use engine::{
    ChallengeDraft, Fleet, Layout, Spacing,
    link::{Link, LinkError},
};
use leptos::prelude::*;
use leptos_router::{components::Redirect, hooks::use_query_map};

use crate::{
    components::{BadLink, Card, LinkButton, Picture, Screen, ShareButton, Sketch, remounted},
    phases::Placement,
    platform::{
        navigation::{address_of, in_place, use_navigation},
        random,
        share::LinkToShare,
    },
    routes::{self, Page, use_link},
    session::admiral_shots,
    store::use_store,
    text::text,
};

#[component]
pub fn Challenge() -> impl IntoView {
    let own = use_store()
        .challenge_draft
        .get_untracked()
        .map(|draft| draft.layout);
    match use_link() {
        Err(LinkError::Missing) => view! { <Compose /> }.into_any(),
        Ok(Link::Challenge(layout)) if own.as_ref() == Some(&layout) => {
            view! { <SendLink layout /> }.into_any()
        }
        // The sender's own address, passed on by hand, must not show the friend the fleet.
        Ok(link) => {
            view! { <Redirect path=routes::opening(&link) options=in_place() /> }.into_any()
        }
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

/// Goes on with the stored draft, unless it has been sent or is under other rules.
#[component]
fn Compose() -> impl IntoView {
    let (store, text, navigation) = (use_store(), text(), use_navigation());
    let (stored, usual) = (store.challenge_draft, store.settings.read_untracked().rules);
    let query = use_query_map().get_untracked();
    let fleet = query
        .get_str("fleet")
        .and_then(Fleet::from_name)
        .unwrap_or(usual.fleet);
    let spacing = query
        .get_str("spacing")
        .and_then(Spacing::from_name)
        .unwrap_or(usual.spacing);
    let is_usable = |draft: &ChallengeDraft| {
        !draft.is_sent && (draft.layout.fleet(), draft.layout.spacing()) == (fleet, spacing)
    };
    if !stored.read_untracked().as_ref().is_some_and(is_usable) {
        let dealt = ChallengeDraft::new(Layout::dealt(fleet, spacing, random::number()));
        stored.edit(|draft| *draft = Some(dealt));
    }

    // Another tab may start a draft under other rules, which needs another board.
    let board = Memo::new(move |_| {
        stored
            .read()
            .as_ref()
            .map(|draft| (draft.layout.fleet(), draft.layout.spacing()))
    });
    remounted(move || {
        let (rules, first) = (board.get()?, stored.get_untracked()?.layout);
        let layout = Memo::new(move |_| {
            let layout = stored.get().map(|draft| draft.layout);
            layout
                .filter(|layout| (layout.fleet(), layout.spacing()) == rules)
                .unwrap_or_else(|| first.clone())
        });
        let on_edit = move |edit| {
            let edited = layout.read_untracked().edited(edit);
            edited
                .map(|layout| stored.edit(|draft| *draft = Some(ChallengeDraft::new(layout))))
                .is_ok()
        };
        let on_ready = move || {
            navigation.go(Page::Challenge.carrying(&Link::Challenge(layout.get_untracked())))
        };
        Some(
            view! { <Placement title=text.challenge.to_owned() layout ready_label=text.results().done on_edit on_ready /> },
        )
    })
}

#[component]
fn SendLink(layout: Layout) -> impl IntoView {
    let (text, stored, admiral) = (text(), use_store().challenge_draft, RwSignal::new(None));
    admiral_shots(layout.clone(), admiral);
    let (picture, rules) = (
        Picture::of_layout(&layout),
        text.rules(layout.fleet(), layout.spacing()),
    );
    let to_share = move || {
        stored.edit(|draft| {
            if let Some(draft) = draft.as_mut().filter(|draft| draft.layout == layout) {
                draft.is_sent = true;
            }
        });
        LinkToShare {
            message: Some(text.results().challenge_message.to_owned()),
            link: address_of(&routes::opening(&Link::Challenge(layout.clone()))),
        }
    };
    view! {
        <Screen title=text.challenge.to_owned() class="summary scrolling">
            <div class="headline">
                <p class="verdict" role="status">{move || text.admiral(admiral.get())}</p>
                <p>{text.results().challenge_note}</p>
            </div>
            <Card title=rules><Sketch label=text.own_board words=text picture /></Card>
            <div class="actions">
                <LinkButton label=text.menu to=Page::Menu.path() />
                <ShareButton label=text.results().send_challenge class="primary" to_share />
            </div>
        </Screen>
    }
}
