use engine::Day;
use leptos::prelude::*;

use super::{button::LinkButton, icon::Icon};
use crate::{routes, text::text};

/// The way to another day's fleet: today's, or one that was left unfinished.
#[component]
pub fn OtherDay(day: Day, is_today: bool, #[prop(optional)] class: &'static str) -> impl IntoView {
    let text = text();
    let label = if is_today {
        text.daily_page().todays_fleet.to_owned()
    } else {
        (text.daily_page().finish_day)(&text.day(day))
    };
    view! { <LinkButton label class icon=Icon::CALENDAR to=routes::daily(day) /> }
}
