//! A past day's fleet. It gives that day no result, and can be played any number of times.

use leptos::prelude::*;

use crate::{
    components::Redirect,
    phases::Phases,
    routes::{self, DayQuery, Page, use_asked},
    session::{play::Session, today},
    store::use_store,
};

#[component]
pub fn Practice() -> impl IntoView {
    let store = use_store();
    let Some(day) = use_asked::<DayQuery>().get().day() else {
        return view! { <Redirect to=Page::Calendar.path() /> }.into_any();
    };
    // No fleet may be learnt while it can still count.
    let may_count = store.archive.ledger().daily(day).is_none() && day >= today();
    if may_count {
        return view! { <Redirect to=Page::Daily.path() /> }.into_any();
    }
    if store.dailies.unfinished().contains(&day) {
        return view! { <Redirect to=routes::daily(day) /> }.into_any();
    }
    let slot = store.practice.find_or_start(day);
    if !slot.is_in_progress() {
        store.practice.start_in(slot, day);
    }
    view! { <Phases session=Session::start(slot) /> }.into_any()
}
