use engine::{Day, Game, Record, Side};
use leptos::prelude::*;

use super::shot_strip::{self, ShotStrip};
use crate::{
    components::{Icon, LinkButton, OtherDay, ShareButton, remounted_by_surprise},
    phases::{Summary, VersusAdmiral},
    platform::{navigation::address_of, share::ToShare},
    routes::{self, Page},
    session::today,
    store::use_store,
    text::text,
};

#[component]
pub fn DailySummary(game: Game, record: Record, day: Day) -> impl IntoView {
    let (store, text) = (use_store(), text());
    let ledger = untrack(|| store.archive.ledger());
    let (streak, strip) = (ledger.streak(day), shot_strip::as_text(&record));
    let is_record = (ledger.daily_record()).is_some_and(|best| best.game == game.id());
    let (shots, admiral) = (
        record.tally(Side::P1).shots.into(),
        RwSignal::new(None::<u8>),
    );
    let to_share = move || {
        let admiral = admiral.get_untracked().map(usize::from);
        ToShare::Link {
            message: Some((text.results().daily_message)(
                &text.day(day),
                shots,
                admiral,
                streak,
                &strip,
            )),
            link: address_of(&Page::Daily.path()),
        }
    };
    let next = remounted_by_surprise(move || {
        let today = today();
        let todays = if day == today {
            view! { <p class="centred">{text.results().come_tomorrow}</p> }.into_any()
        } else {
            view! { <OtherDay day=today is_today=true /> }.into_any()
        };
        let unfinished = untrack(|| store.dailies.unfinished_besides(today));
        (
            todays,
            unfinished.map(|day| view! { <OtherDay day is_today=false /> }),
        )
    });
    view! {
        <Summary game record=record.clone() is_record>
            <VersusAdmiral record=record.clone() cheers=true admiral />
            <ShotStrip record />
            <p class="centred">{(text.results().day_and_streak)(&text.day(day), streak)}</p>
            <ShareButton label=text.results().share class="primary" to_share />
            {next}
            <div class="pair">
                <LinkButton label=text.calendar icon=Icon::CALENDAR to=routes::calendar(day) />
                <LinkButton label=text.results().practise to=routes::practice(day) />
            </div>
        </Summary>
    }
}
