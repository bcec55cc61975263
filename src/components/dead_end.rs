use engine::link::LinkError;
use leptos::prelude::*;

use super::{button::LinkButton, screen::Screen};
use crate::{routes::Page, text::text};

#[component]
pub fn BadLink(error: LinkError) -> impl IntoView {
    let text = text();
    let cause = match error {
        LinkError::Missing => text.link_missing,
        LinkError::TooLong => text.link_too_long,
        LinkError::Damaged => text.link_damaged,
        LinkError::Newer => text.link_newer,
        LinkError::Impossible | LinkError::Fleet(_) => text.link_impossible,
    };
    let cause = match error {
        LinkError::Fleet(error) => text.with_fleet_error(cause, error),
        _ => cause.to_owned(),
    };
    view! { <DeadEnd title=text.bad_link cause /> }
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
