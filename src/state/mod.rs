//! The signals that hold the games, the settings and the history.

mod admiral;
mod analysis;
mod archive;
mod notices;
mod settings;
mod shelf;
mod stored;
mod table;
mod tap_guard;

use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use web_sys::VisibilityState;

pub use admiral::admiral_shots;
pub use analysis::{Analysis, Honesty, Insight};
pub use archive::{Archive, ImportError};
pub use notices::{Notice, NoticeBoard};
pub use settings::{Language, Letters, Pace, Settings, Theme};
pub use shelf::set_aside_texts;
pub use stored::Stored;
pub use table::Table;
pub use tap_guard::TapGuard;

#[derive(Clone, Copy)]
pub struct State {
    pub settings: Stored<Settings>,
    pub archive: Archive,
    pub notices: NoticeBoard,
    /// The match against the computer or a friend. Other modes never displace it.
    pub main: Table,
    pub daily: Table,
    /// The fleet being placed for a challenge.
    pub challenge: Table,
    /// The hunt for a friend's fleet.
    pub hunt: Table,
    /// False while the player is in another tab or app.
    pub is_watched: Memo<bool>,
}

impl State {
    /// Opens all that is stored.
    pub fn provide() -> Self {
        let notices = NoticeBoard::default();
        let archive = Archive::open(notices);
        let [main, daily, challenge, hunt] =
            ["match", "daily", "challenge", "hunt"].map(|key| Table::open(key, archive, notices));
        let visibility = use_document_visibility();
        let state = Self {
            is_watched: Memo::new(move |_| visibility.get() == VisibilityState::Visible),
            settings: Stored::open("settings", notices),
            archive,
            notices,
            main,
            daily,
            challenge,
            hunt,
        };
        provide_context(state);
        state
    }

    pub fn is_between_matches(self) -> bool {
        !self.main.is_in_progress()
            && [self.daily, self.hunt]
                .iter()
                .all(|hunt| !hunt.has_shots_at_stake())
    }
}

pub fn state() -> State {
    expect_context()
}
