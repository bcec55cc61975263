//! What the player is told of the copy, wherever they are. Each thing is told once.

use copy::{Arrival, wire::Closing};
use leptos::prelude::*;

use crate::store::SavedCopy;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Arrived {
        by: Arrival,
        battles: u32,
        /// Games that had no room.
        left_out: usize,
        has_damage: bool,
    },
    /// The browser is empty, and the server can't be reached.
    Waiting,
    /// By another device.
    Closed(Closing),
    /// The same, so that there is nothing to bring back after an erasure.
    ClosedWhileAway,
    /// Another device has finished a day's fleet that was begun here.
    DailyPlayed,
    /// The link that the player has asked to join by.
    LinkIsDead,
    /// For another device's games.
    NoRoom,
    Refused,
}

impl News {
    /// Whether it explains what is on the screen, and so can't wait for the end of a match.
    pub fn is_urgent(self) -> bool {
        matches!(
            self,
            Self::Arrived { .. } | Self::Waiting | Self::ClosedWhileAway | Self::DailyPlayed
        )
    }
}

pub(super) struct Teller {
    news: RwSignal<Option<News>>,
    saved: SavedCopy,
    was_waiting: bool,
}

impl Teller {
    pub fn new(news: RwSignal<Option<News>>, saved: SavedCopy) -> Self {
        Self {
            news,
            saved,
            was_waiting: false,
        }
    }

    pub fn note_waiting(&mut self, is_waiting: bool) {
        match (
            std::mem::replace(&mut self.was_waiting, is_waiting),
            is_waiting,
        ) {
            (false, true) => self.tell(News::Waiting),
            (true, false) if self.news.get_untracked() == Some(News::Waiting) => {
                self.news.set(None);
            }
            _ => {}
        }
    }

    pub fn tell(&self, news: News) {
        self.news.set(Some(news));
    }

    pub fn note_left_out(&self) {
        if !self.saved.peek().knows_of_no_room {
            self.tell(News::NoRoom);
            _ = self.saved.edit(|it| it.knows_of_no_room = true);
        }
    }

    pub fn note_refusal(&self) {
        if !self.saved.peek().knows_of_refusal {
            self.tell(News::Refused);
            _ = self.saved.edit(|it| it.knows_of_refusal = true);
        }
    }
}
