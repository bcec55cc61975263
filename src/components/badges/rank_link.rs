use engine::Career;
use leptos::prelude::*;

use super::insignia::Insignia;
use crate::{
    platform::history::LATER_ENTRY,
    routes::Page,
    text::{self, t},
};

/// The player's rank, which leads to its page.
#[component]
pub fn RankLink(career: Career) -> impl IntoView {
    view! {
        <a href=Page::Rank.path() prop:state=LATER_ENTRY class="rank">
            <Standing career />
        </a>
    }
}

/// The rank, and the way to the next.
#[component]
pub fn Standing(career: Career) -> impl IntoView {
    let rank = career.rank();
    let way = match rank.next() {
        Some(next) => t!(
            "rank-to-next",
            count = next.miles() - career.miles,
            rank = text::rank(next)
        ),
        None => t!("rank-highest", count = career.miles),
    };
    view! {
        <Insignia rank />
        <span class="words">
            <span class="visually-hidden">{t!("rank-title")}" "</span>
            <strong>{text::rank(rank)}</strong>
            " "
            <span class="share" style=("--done", career.progress().to_string())></span>
            <span class="detail">{way}</span>
        </span>
    }
}
