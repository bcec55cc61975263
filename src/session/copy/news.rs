//! What the player is told of the copy, wherever they are. Each thing is told once.

use copy::{Arrival, wire::Closing};
use leptos::prelude::*;

use crate::{platform::storage::CantSave, store::SavedCopy};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Arrived {
        by: Arrival,
        battles: u32,
        /// Games that had no room.
        left_out: usize,
        has_damage: bool,
    },
    /// By another device.
    Closed(Closing),
    /// The link that the player has asked to join by.
    LinkIsDead,
    /// For another device's games.
    NoRoom,
    Refused,
}

#[derive(Clone, Copy)]
pub(super) struct Teller {
    pub news: RwSignal<Option<News>>,
    pub saved: SavedCopy,
}

impl Teller {
    pub fn tell(self, news: News) {
        self.news.set(Some(news));
    }

    /// `news` is `None` if the arrival has brought nothing to speak of.
    pub fn note_arrival(self, news: Option<News>) -> Result<(), CantSave> {
        news.into_iter().for_each(|news| self.tell(news));
        self.saved.edit(|it| it.arrival = None)
    }

    pub fn note_left_out(self) {
        if !self.saved.peek().knows_of_no_room {
            self.tell(News::NoRoom);
            _ = self.saved.edit(|it| it.knows_of_no_room = true);
        }
    }

    pub fn note_refusal(self) {
        if !self.saved.peek().knows_of_refusal {
            self.tell(News::Refused);
            _ = self.saved.edit(|it| it.knows_of_refusal = true);
        }
    }
}
