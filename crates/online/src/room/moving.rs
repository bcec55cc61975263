//! How a seat moves to another browser.

use engine::{
    Cells,
    link::{Link, LinkError},
    save::{self, ReadError},
};
use serde::{Deserialize, Serialize};

use super::{Room, Seating};
use crate::crypto::{Bytes, Cipher, derive};

/// What the relays are to hold for a seat's links: their key, or nothing. All that are made in one
/// browser for one match and fleet share it, so the use of one ends them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parcel {
    moves: u32,
    round: u16,
    fleet: Bytes<4>,
    pub is_emptied: bool,
}

impl Room {
    /// A link that moves this seat to the browser that opens it. It serves once: until the next
    /// match, or until the fleet changes.
    pub fn seat_link(&mut self) -> Link {
        let parcel = Parcel {
            moves: self.saved.moves,
            round: self.saved.round.number,
            fleet: derive(self.saved.round.ships.as_bytes(), "fleet"),
            is_emptied: false,
        };
        (self.saved.linked, self.saved.parcel) = (true, Some(parcel));
        let mut copy = self.clone();
        copy.saved.round.pencilled = Cells::NONE;
        if let Some(refereed) = &mut copy.saved.round.refereed {
            // They would make the link too long, and the log gives them again.
            (refereed.journal, refereed.told) = Default::default();
        }
        let (saved, (ticket, key)) = (save::write(&copy), self.secrets_of(parcel));
        // The text holds a secret, so it gives a nonce that nobody can foresee.
        let sealed = Cipher::new(key).seal_bytes(&saved, "", derive(saved.as_bytes(), "nonce").0);
        Link::SealedSeat([&self.id.0, &ticket.0, &sealed[..]].concat())
    }

    /// What finds and opens a parcel, and the key in it.
    pub(crate) fn secrets_of(&self, parcel: Parcel) -> (Bytes<16>, Bytes) {
        let seat = &self.saved.key.0;
        let name = format!("{} {} {}", parcel.moves, parcel.round, parcel.fleet.hex());
        (
            derive(seat, &format!("ticket {name}")),
            derive(seat, &format!("link {name}")),
        )
    }

    pub(super) fn end_links(&mut self) {
        if let Some(parcel) = &mut self.saved.parcel {
            parcel.is_emptied = true;
        }
    }

    /// The room in a seat's link. It takes nothing before [`Self::arrive`].
    pub fn of_seat_link(saved: &str) -> Result<Self, LinkError> {
        save::read(saved).map_err(|error| match error {
            ReadError::Newer => LinkError::Newer,
            _ => LinkError::Impossible,
        })
    }

    /// Takes the seat from any other browser, once a relay has told what happened there.
    pub fn arrive(&mut self) {
        (self.saved.seat, self.saved.linked) = (Seating::Arriving, true);
    }

    pub(crate) fn finish_arriving(&mut self) {
        (self.saved.seat, self.saved.moves) = (Seating::Held, self.saved.moves.saturating_add(1));
        self.end_links();
    }

    /// Before a guest has come there are no letters, and only the parcel tells of a move.
    pub(crate) fn note_link_used(&mut self) {
        if self.seating() == Seating::Held {
            (self.saved.seat, self.saved.parcel) = (Seating::Moved, None);
            self.saved.moves = self.saved.moves.saturating_add(1);
        }
    }

    /// Whether another browser may hold this seat too.
    pub fn has_been_linked(&self) -> bool {
        self.saved.linked || self.saved.moves > 0
    }
}
