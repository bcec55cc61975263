use engine::{Level, Stamp};
use leptos::prelude::*;

use super::crest::emblem;
use crate::{
    components::controls::Icon,
    text::{self, t},
};

/// A stamp with its name, and what earns it.
#[component]
pub fn Postmark(stamp: Stamp, is_earned: bool) -> impl IntoView {
    let state = if is_earned {
        t!("stamp-earned")
    } else {
        t!("stamp-not-earned")
    };
    view! {
        <li class="postmark" class:earned=is_earned style=("--n", (stamp as u8 % 5).to_string())>
            <span class="imprint" role="img" aria-label=state>
                {picture(stamp).view()}
            </span>
            <p>
                <strong>{text::stamp(stamp)}</strong>
                " "
                <span class="detail">{text::stamp_deed(stamp)}</span>
            </p>
        </li>
    }
}

fn picture(stamp: Stamp) -> Icon {
    match stamp {
        Stamp::Launch => Icon::new("M3 16h18l-3 5H6zM11 16V3l8 10h-8M11 6l-5 7h5"),
        Stamp::Cadet => emblem(Level::Cadet.into()),
        Stamp::Midshipman => emblem(Level::Midshipman.into()),
        Stamp::Admiral => emblem(Level::Admiral.into()),
        Stamp::Unscathed => Icon::SHIELD,
        Stamp::LastShip => {
            Icon::new("M12 3a9 9 0 10.1 0M12 8a4 4 0 10.1 0M6 6l3 3m6 6l3 3M18 6l-3 3m-6 6l-3 3")
        }
        Stamp::Run => Icon::new("M2 16l5 5m0-5l-5 5M9.5 9.5l5 5m0-5l-5 5M17 3l5 5m0-5l-5 5"),
        Stamp::Marksman => Icon::TARGET,
        Stamp::School => Icon::new("M5 3h14v18H5zM5 9h14M5 15h14M9.7 3v18M14.3 3v18"),
        Stamp::Salvo => Icon::new("M12 4a4 4 0 10.1 0M7 13a4 4 0 10.1 0M17 13a4 4 0 10.1 0"),
        Stamp::Shipwright => Icon::new("M12 3a2 2 0 10.1 0M11 7L5 21M13 7l6 14M5 13q7 6 14 0"),
        Stamp::Paper => Icon::PENCIL,
        Stamp::Together => Icon::PEOPLE,
        Stamp::Online => Icon::GLOBE,
        Stamp::Challenge => Icon::LETTER,
        Stamp::Daily => Icon::new("M2 18h20M6 18a6 6 0 0112 0M12 8V4M5 11L3 9M19 11l2-2M8 21h8"),
        Stamp::Week => Icon::CALENDAR,
        Stamp::Chapter => Icon::FLAG,
        Stamp::Voyage => Icon::new("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"),
        Stamp::Scholar => Icon::BOOK,
        Stamp::Veteran => Icon::new("M12 10a5.5 5.5 0 10.1 0M9 11L6 3h12l-3 8M12 3v7M12 15.5v.1"),
    }
}
