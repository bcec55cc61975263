use engine::link::LinkError;
use leptos::prelude::*;

use super::{button::LinkButton, screen::Screen};
use crate::{routes::Page, text::text};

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
