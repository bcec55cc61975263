use engine::{Day, Game, Record};
use leptos::prelude::*;

use super::shot_strip::ShotStrip;
use crate::{
    components::{Icon, LinkButton},
    phases::{Summary, VersusAdmiral},
    routes,
    text::text,
};

#[component]
pub fn PracticeSummary(game: Game, record: Record, day: Day) -> impl IntoView {
    let text = text();
    view! {
        <Summary game record=record.clone()>
            <VersusAdmiral record=record.clone() cheers=true />
            <ShotStrip record />
            <p class="centred">{(text.daily_page().practice_goal)(&text.day(day))}</p>
            <LinkButton
                label=text.calendar
                class="primary"
                icon=Icon::CALENDAR
                to=routes::calendar(day)
            />
        </Summary>
    }
}
