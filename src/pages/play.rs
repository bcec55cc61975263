//! A match against the computer or a friend.

use leptos::prelude::*;

use crate::{phases::Phases, routes::query_number, store::use_store};

#[component]
pub fn Play() -> impl IntoView {
    let slot = untrack(|| use_store().matches.at(query_number("match")));
    view! { <Phases of=slot /> }
}
