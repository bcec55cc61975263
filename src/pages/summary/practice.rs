use engine::{Day, Game, Record};
use leptos::prelude::*;

use super::shot_strip::ShotStrip;
use crate::{
    components::{Icon, LinkButton},
    phases::{Summary, VersusAdmiral},
    routes,
    text::{self, t},
};

#[component]
pub fn PracticeSummary(game: Game, record: Record, day: Day) -> impl IntoView {
    view! {
        <Summary game record=record.clone()>
            <VersusAdmiral record=record.clone() cheers=true />
            <ShotStrip record />
            <p class="centred">{t!("practice-goal", day = text::day(day))}</p>
            <LinkButton
                label=t!("calendar")
                class="primary"
                icon=Icon::CALENDAR
                to=routes::calendar(day)
            />
        </Summary>
    }
}
