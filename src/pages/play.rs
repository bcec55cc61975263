//! The match against the computer or a friend.

use leptos::prelude::*;

use crate::{phases::Phases, store::use_store};

#[component]
pub fn Play() -> impl IntoView {
    view! { <Phases of=use_store().main /> }
}
