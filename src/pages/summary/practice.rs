use engine::{Day, Game, Record};
use leptos::prelude::*;

use super::shot_strip::ShotStrip;
use crate::{
    components::{Icon, LinkButton},
    phases::{Summary, VersusAdmiral, admirals_result},
    routes,
    text::{self, t},
};

#[component]
pub fn PracticeSummary(game: Game, record: Record, day: Day) -> impl IntoView {
    view! {
        <Summary game>
            <VersusAdmiral record=record.clone() admiral=admirals_result(&record) />
            <ShotStrip record />
            <p class="centred">{t!("practice-goal", day = text::day(day))}</p>
            <LinkButton
                label=t!("calendar")
                class="primary"
                icon=Icon::CALENDAR
                to=routes::calendar(Some(day))
            />
        </Summary>
    }
}
