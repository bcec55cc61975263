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
    view! { <DeadEnd title=t!("link-wont-open") cause=text::link_error(error) /> }
}

/// An address that has nothing to show says why, and leads to the menu.
#[component]
pub fn DeadEnd(
    #[prop(into)] title: String,
    #[prop(into)] cause: String,
    /// A way on that is better than the menu.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let class = if children.is_some() { "" } else { "primary" };
    view! {
        <Screen title class="scrolling">
            <p class="card" role="alert">
                {cause}
            </p>
            {children.map(|children| children())}
            <LinkButton label=t!("menu") class to=Page::Menu.path() />
        </Screen>
    }
}
