//! What the copy has to say, on whichever page the player is.

use copy::{Arrival, wire::Closing};
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{
    components::{Keyed, LinkButton, NoticeStrip},
    routes::Page,
    session::copy::{News, use_keeper},
    store::use_store,
    text::{self, t, use_wording},
};

#[component]
pub fn CopyNews() -> impl IntoView {
    let (news, path, wording) = (use_keeper().news, use_location().pathname, use_wording());
    let store = use_store();
    let is_in_match = Memo::new(move |_| Page::is_at_any(&path.get(), Page::MATCHES));
    // One who has begun a match has read it, and the board needs the room.
    let forget = move |&is_in_match: &bool, _: Option<&bool>, _| {
        if is_in_match && news.get_untracked().is_some_and(News::is_urgent) {
            news.set(None);
        }
    };
    Effect::watch(move || is_in_match.get(), forget, false);
    let due = move || {
        let may_be_told = |news: &News| match news {
            News::Waiting => !store.has_played(),
            _ => news.is_urgent() || !is_in_match.get(),
        };
        Some((news.get().filter(may_be_told)?, wording.edition()))
    };
    let strip = move |due: Option<(News, _)>| {
        let (told, _) = due?;
        let remedy = matches!(told, News::Refused | News::NoRoom).then(|| {
            view! { <LinkButton label=t!("settings") class="quiet" to=Page::Settings.path() /> }
                .into_any()
        });
        let on_press = move || news.set(None);
        Some(view! { <NoticeStrip message=message(told) offers_retry=false on_press remedy /> })
    };
    view! { <Keyed by=due is_surprise=true children=strip /> }
}

fn message(news: News) -> String {
    match news {
        News::Arrived {
            by,
            battles,
            left_out,
            has_damage,
        } => {
            let parts = [
                Some(match by {
                    Arrival::ByCookie => t!("copy-restored", count = battles),
                    Arrival::ByLink => t!("copy-joined", count = battles),
                }),
                (left_out > 0).then(|| t!("stats-imported-left-out", count = left_out)),
                has_damage.then(|| t!("copy-damaged")),
            ];
            text::sentences(parts.into_iter().flatten())
        }
        News::Closed(Closing::SwitchedOff) => t!("copy-switched-off-elsewhere"),
        News::Closed(Closing::Replaced) => t!("copy-replaced-elsewhere"),
        News::Waiting => t!("copy-waiting"),
        News::ClosedWhileAway => t!("copy-closed-while-away"),
        News::DailyPlayed => t!("copy-daily-played"),
        News::LinkIsDead => t!("copy-link-closed"),
        News::NoRoom => t!("copy-left-out"),
        News::Refused => t!("copy-refused"),
    }
}
