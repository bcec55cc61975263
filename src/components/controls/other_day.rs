use engine::Day;
use leptos::prelude::*;

use super::{button::LinkButton, icon::Icon};
use crate::{
    routes,
    text::{self, t},
};

/// The way to another day's fleet: today's, or one that was left unfinished.
#[component]
pub fn OtherDay(day: Day, is_today: bool, #[prop(optional)] class: &'static str) -> impl IntoView {
    let label = if is_today {
        t!("daily-todays-fleet")
    } else {
        t!("daily-finish-day", day = text::day(day))
    };
    view! { <LinkButton label class icon=Icon::CALENDAR to=routes::daily(day) /> }
}
