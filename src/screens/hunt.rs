//! The receiving end of «Вызов другу».

use engine::{
    Game, Layout, Record, Side,
    link::{Link, LinkError},
};
use leptos::prelude::*;

use super::{
    bad_link::BadLink, challenge, later, phases::Phases, review, versus_admiral::beside_admiral,
};
use crate::{
    components::{Confirm, Icon, LinkButton, Screen, ShareButton, redrawn},
    platform::{clock, share::Parcel},
    route::{Place, Route, navigation},
    state::state,
    text::text,
};

#[component]
pub fn Hunt(place: Place) -> impl IntoView {
    let table = state().hunt;
    match place.link() {
        Ok(Link::Challenge(layout)) => view! { <Accept layout /> }.into_any(),
        Ok(Link::Review(_)) => later(move |screens| (screens.review)(place.clone())),
        Err(LinkError::Missing) if table.peek().is_some() => view! { <Phases table /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

/// Takes up a challenge, asking first if that would discard another.
#[component]
fn Accept(layout: Layout) -> impl IntoView {
    let (table, text, navigation) = (state().hunt, text(), navigation());
    let is_accepted = RwSignal::new(table.with(|game| game.is_hunt_for(&layout)) == Some(true));
    let accept = Callback::new(move |()| {
        table.set(Some(Game::challenge(clock::new_id(), layout.clone())));
        is_accepted.set(true);
    });
    if !is_accepted.get_untracked() && !table.has_shots_at_stake() {
        accept.run(());
    }
    redrawn(move || {
        if is_accepted.get() {
            return view! { <Phases table /> }.into_any();
        }
        view! {
            <Screen title=text.hunt.to_owned() class="scrolling">
                <Confirm question=text.replace_hunt on_confirm=accept on_close=move || navigation.redirect(Route::Hunt.path()) />
            </Screen>
        }
        .into_any()
    })
}

#[component]
pub fn HuntResult(record: Record) -> impl IntoView {
    let text = text();
    let (headline, _) = beside_admiral(&record, true);
    let back = challenge::path(record.rules());
    let parcel = move || Parcel {
        message: Some((text.results().hunt_message)(
            record.tally(Side::P1).shots.into(),
        )),
        link: review::address(&record),
    };
    view! {
        {headline}
        <ShareButton label=text.results().send_result class="primary" parcel />
        <LinkButton label=text.results().challenge_back icon=Icon::Letter to=back />
    }
}
