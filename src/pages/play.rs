//! A match against the computer or a friend.

use leptos::prelude::*;

use crate::{
    phases::Phases,
    routes::{PlayQuery, use_asked},
    session::play::Session,
    store::use_store,
};

#[component]
pub fn Play() -> impl IntoView {
    let slot = use_store()
        .matches
        .at(use_asked::<PlayQuery>().get().r#match);
    view! { <Phases session=Session::start(slot) /> }
}
