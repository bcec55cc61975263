//! The days played, and the way to every past fleet.

use engine::{Day, Ledger};
use leptos::prelude::*;

use crate::{
    components::{Button, Headline, Icon, LinkButton, Screen, remounted, remounted_by_surprise},
    platform::{intl, navigation::use_navigation},
    routes::{self, Page, query_number},
    session::today,
    store::use_store,
    text::text,
};

/// 5 January 1970.
const A_MONDAY: u16 = 4;

#[component]
pub fn Calendar() -> impl IntoView {
    let (text, archive) = (text(), use_store().archive);
    let (words, language) = (text.calendar_page(), text.language.name());
    // Any day of the month on the screen. `None` follows today.
    let asked = RwSignal::new(query_number::<u16>("day"));
    let month = move || intl::month_of(asked.get().unwrap_or(u16::MAX).min(today().0));
    use_navigation().keep_in_address(Memo::new(move |_| {
        let day = asked.get().map(|day| day.to_string());
        Page::Calendar.asking(&[("day", &day.unwrap_or_default())])
    }));
    let step = move |label, icon, to: fn(std::ops::Range<u16>) -> Option<u16>| {
        let day = move || to(month()).filter(|&day| day <= today().0);
        let on_press = move || _ = untrack(day).map(|day| asked.set(Some(day)));
        let is_idle = Signal::derive(move || day().is_none());
        view! { <Button label class="round" icon on_press is_idle /> }
    };
    let streak = remounted_by_surprise(move || {
        let (ledger, today) = (archive.ledger(), today());
        let (figure, line) = match ledger.streak(today) {
            0 => (words.no_streak.to_owned(), words.start_streak),
            days if ledger.daily(today).is_some() => ((text.streak)(days), words.streak_is_safe),
            days => ((text.streak)(days), words.keep_streak),
        };
        view! { <Headline figure line=line.to_owned() /> }
    });
    let weekdays = (A_MONDAY..A_MONDAY + 7)
        .map(|day| view! { <span aria-hidden="true">{intl::weekday_name(day, language)}</span> });
    let days = remounted(move || {
        let (month, ledger) = (month(), archive.ledger());
        let column = (month.start + 7 - A_MONDAY) % 7 + 1;
        let days = (1..)
            .zip(month)
            .map(|(number, day)| day_view(number, Day(day), &ledger));
        view! {
            <div class="week days" style=("--first", column.to_string())>
                {days.collect_view()}
            </div>
        }
    });
    view! {
        <Screen title=text.calendar.to_owned() class="calendar scrolling">
            {streak}
            <div class="card">
                <div class="month">
                    {step(words.earlier_month, Icon::BACK, |month| month.start.checked_sub(1))}
                    <h2
                        aria-live="polite"
                        prop:textContent=move || intl::month_name(month().start, language)
                    ></h2> {step(words.later_month, Icon::NEXT, |month| Some(month.end))}
                </div>
                <div class="week">{weekdays.collect_view()}</div>
                {days}
            </div>
            <p class="centred">{words.hint}</p>
        </Screen>
    }
}

fn day_view(number: u8, day: Day, ledger: &Ledger) -> AnyView {
    let (text, store, today) = (text(), use_store(), today());
    let (words, score) = (text.calendar_page(), ledger.daily(day));
    let (class, state, to) = match score {
        Some(score) => {
            let summary = (store.archive.game(score.game)).map(|_| routes::summary(score.game));
            (
                "played",
                (text.shots)(score.shots.into()),
                summary.unwrap_or_else(|| routes::practice(day)),
            )
        }
        None if day == today => ("today", words.today.to_owned(), Page::Daily.path()),
        None if store.dailies.unfinished().contains(&day) => {
            ("begun", text.in_progress.to_owned(), routes::daily(day))
        }
        None if day < today => ("quiet", words.practise.to_owned(), routes::practice(day)),
        None => return view! { <span>{number.to_string()}</span> }.into_any(),
    };
    let detail = score
        .map(|score| score.shots.to_string())
        .unwrap_or_default();
    let name = [text.day(day), state].join(", ");
    view! { <LinkButton label=number.to_string() detail class to attr:aria-label=name /> }
        .into_any()
}
