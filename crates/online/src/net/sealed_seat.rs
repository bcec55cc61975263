//! A seat's link holds the room sealed. The key waits on the relays in a parcel, which the browser
//! that takes the seat empties. So a link that has been used opens nothing.

use engine::link::LinkError;

use super::event::{Event, Reply, filter, subscribe};
use crate::{
    crypto::{Bytes, Cipher, Random, Signer, derive},
    room::{Parcel, Room},
};

/// In place of a guest's pass.
const TAG: &str = "parcel";
/// The emptying is dated so far ahead, since the other browser's clock may be.
const LEAD_SECONDS: u64 = 60;

fn signer(ticket: Bytes<16>) -> Signer {
    Signer::of(derive(&ticket.0, "parcel seat"))
}

fn cipher(ticket: Bytes<16>) -> Cipher {
    Cipher::new(derive(&ticket.0, "parcel cipher"))
}

pub(super) fn parcel_event(room: &Room, parcel: Parcel, now: u64, random: Random) -> Event {
    let (ticket, key) = room.secrets_of(parcel);
    let signer = signer(ticket);
    let lead = if parcel.is_emptied { LEAD_SECONDS } else { 0 };
    let mut event = Event::draft(signer.public_key(), now / 1000 + lead, &room.id(), TAG);
    if !parcel.is_emptied {
        event.content = cipher(ticket).seal(&key.text(), &event.context(), random);
    }
    event.sign(&signer);
    event
}

/// Whether the event says that another browser has used a link of this one's.
pub(super) fn tells_of_use(room: &Room, event: &Event) -> bool {
    let parcel = room.saved.parcel.filter(|parcel| !parcel.is_emptied);
    parcel.is_some_and(|parcel| is_emptying(room.secrets_of(parcel).0, event))
}

fn is_emptying(ticket: Bytes<16>, event: &Event) -> bool {
    event.content.is_empty() && event.is_signed_by(signer(ticket).public_key())
}

/// What the link carries.
#[derive(Clone)]
pub struct SealedSeat {
    room: Bytes<16>,
    ticket: Bytes<16>,
    sealed: Vec<u8>,
}

/// What the parcel turns out to hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Fetched {
    /// The room as it is saved.
    Room(String),
    /// The link has been used, or has ended.
    Nothing,
}

impl SealedSeat {
    pub fn new(bytes: &[u8]) -> Result<Self, LinkError> {
        let (room, rest) = bytes.split_first_chunk().ok_or(LinkError::Impossible)?;
        let (ticket, sealed) = rest.split_first_chunk().ok_or(LinkError::Impossible)?;
        Ok(Self {
            room: Bytes(*room),
            ticket: Bytes(*ticket),
            sealed: sealed.to_vec(),
        })
    }

    pub fn room_id(&self) -> String {
        self.room.hex()
    }

    /// What to send each of the room's relays.
    pub fn request(&self) -> String {
        subscribe(
            1,
            &filter(&self.room_id(), &[signer(self.ticket).public_key()]),
        )
    }

    /// Reads what a relay says. `None` unless it is the parcel.
    pub fn take(&self, reply: &str) -> Option<Fetched> {
        let Ok(Reply::Event(event)) = reply.parse() else {
            return None;
        };
        if is_emptying(self.ticket, &event) {
            return Some(Fetched::Nothing);
        }
        let key = cipher(self.ticket).open(&event.content, &event.context())?;
        let key = str::from_utf8(&key).ok()?.parse().ok()?;
        let saved = Cipher::new(key).open_bytes(&self.sealed, "")?;
        String::from_utf8(saved).ok().map(Fetched::Room)
    }
}
