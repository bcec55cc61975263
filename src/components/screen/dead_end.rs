use engine::link::{Link, LinkError};
use leptos::prelude::*;

use super::{frame::Screen, redirect::Redirect};
use crate::{
    components::controls::LinkButton,
    routes::{self, Page},
    text::{self, t},
};

/// For a link that this page has no use for: leads to the page that has, or says what is wrong.
#[component]
pub fn OtherLink(link: Result<Link, LinkError>) -> impl IntoView {
    match link {
        Ok(link) => view! { <Redirect to=routes::taking_over(&link) /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

#[component]
pub fn BadLink(error: LinkError) -> impl IntoView {
    let cause = match error {
        LinkError::Missing => t!("link-missing"),
        LinkError::TooLong => t!("link-too-long"),
        LinkError::Damaged => t!("link-damaged"),
        LinkError::Newer => t!("link-newer"),
        LinkError::Impossible => t!("link-impossible"),
        LinkError::Fleet(error) => text::with_fleet_error(&t!("link-impossible"), error),
    };
    view! { <DeadEnd title=t!("link-wont-open") cause /> }
}

/// An address that has nothing to show says why, and leads to the menu.
#[component]
pub fn DeadEnd(#[prop(into)] title: String, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <Screen title class="scrolling">
            <p class="card" role="alert">
                {cause}
            </p>
            <LinkButton label=t!("menu") class="primary" to=Page::Menu.path() />
        </Screen>
    }
}
