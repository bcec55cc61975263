use engine::link::{AnyLink, LinkError};
use leptos::prelude::*;

use super::{button::LinkButton, redirect::Redirect, screen::Screen};
use crate::{
    routes::{self, Page},
    text::text,
};

/// For a link that this page has no use for: leads to the page that has, or says what is wrong.
#[component]
pub fn OtherLink(link: Result<AnyLink, LinkError>) -> impl IntoView {
    match link {
        Ok(link) => view! { <Redirect to=routes::taking_over(&link) /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
pub fn BadLink(error: LinkError) -> impl IntoView {
    let text = text();
    let cause = match error {
        LinkError::Missing => text.links().link_missing,
        LinkError::TooLong => text.links().link_too_long,
        LinkError::Damaged => text.links().link_damaged,
        LinkError::Newer => text.links().link_newer,
        LinkError::Impossible | LinkError::Fleet(_) => text.links().link_impossible,
    };
    let cause = match error {
        LinkError::Fleet(error) => text.with_fleet_error(cause, error),
        _ => cause.to_owned(),
    };
    view! { <DeadEnd title=text.links().bad_link cause /> }
}

/// An address that has nothing to show says why, and leads to the menu.
#[component]
pub fn DeadEnd(title: &'static str, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <Screen title=title.to_owned() class="scrolling">
            <p class="card" role="alert">
                {cause}
            </p>
            <LinkButton label=text().menu class="primary" to=Page::Menu.path() />
        </Screen>
    }
}
