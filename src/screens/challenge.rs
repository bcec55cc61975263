//! The sending end of «Вызов другу».

use engine::{
    Game, Layout, Level, Mode, Scene,
    link::{Link, LinkError},
};
use leptos::prelude::*;

use super::{bad_link::BadLink, placement::Placement, review::Review};
use crate::{
    components::{Card, LinkButton, Picture, Screen, ShareButton, Sketch, redrawn},
    platform::{clock, page, share::Parcel},
    route::{Place, Route, navigation},
    state::{admiral_shots, state},
    text::text,
};

#[component]
pub fn Challenge(place: Place) -> impl IntoView {
    match place.link() {
        Err(LinkError::Missing) => view! { <Compose /> }.into_any(),
        Ok(Link::Challenge(layout)) if draft().as_ref() == Some(&layout) => {
            view! { <Dispatch layout /> }.into_any()
        }
        // The sender's own address, passed on by hand, must not show the friend the fleet.
        Ok(Link::Challenge(_)) => view! { <super::Hunt place /> }.into_any(),
        Ok(Link::Review(_)) => view! { <Review place /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

fn draft() -> Option<Layout> {
    match state().challenge.peek()?.scene() {
        Scene::Placement { layout, .. } => Some(layout),
        _ => None,
    }
}

/// The draft is kept as a match against Адмирал that never leaves placement.
#[component]
fn Compose() -> impl IntoView {
    let (state, text, navigation) = (state(), text(), navigation());
    let (table, rules) = (state.challenge, state.settings.read_untracked().rules);
    if draft().is_none_or(|draft| (draft.fleet(), draft.spacing()) != (rules.fleet, rules.spacing))
    {
        table.set(Some(Game::new(
            clock::new_ticket(),
            rules,
            Mode::Computer {
                level: Level::Admiral,
                strategy: ai::STRATEGY,
            },
        )));
    }
    let on_ready = move || {
        if let Some(layout) = draft() {
            navigation.go(Route::Challenge.carrying(&Link::Challenge(layout)));
        }
    };
    let id = Memo::new(move |_| table.with(Game::id));
    redrawn(move || {
        id.get().and_then(|_| draft())?;
        Some(
            view! { <Placement table title=text.challenge.to_owned() ready_label=text.results().done on_ready /> },
        )
    })
}

#[component]
fn Dispatch(layout: Layout) -> impl IntoView {
    let text = text();
    let admiral = admiral_shots(layout.clone());
    let (picture, rules) = (
        Picture::of_layout(&layout),
        text.rules(layout.fleet(), layout.spacing()),
    );
    let link = page::address_of(&Route::Hunt.carrying(&Link::Challenge(layout)));
    let parcel = move || Parcel {
        message: Some(text.results().challenge_message.to_owned()),
        link: link.clone(),
    };
    view! {
        <Screen title=text.challenge.to_owned() class="summary scrolling">
            <div class="headline">
                <p class="verdict" role="status">{move || text.admiral(admiral.get())}</p>
                <p>{text.results().challenge_note}</p>
            </div>
            <Card title=rules><Sketch label=text.own_board picture /></Card>
            <div class="actions">
                <LinkButton label=text.menu to=Route::Menu.path() />
                <ShareButton label=text.results().send_challenge class="primary" parcel />
            </div>
        </Screen>
    }
}
