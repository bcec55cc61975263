//! A room as it is stored, and as a seat's link carries it.

use engine::save::{Cause, Data, Document, ReadError, damaged};
use serde::{Serialize, Serializer};

use super::{Room, Saved};
use crate::play::Refereed;

/// The game is not stored: it is played again from what was said.
impl Serialize for Room {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved.serialize(serializer)
    }
}

impl Document for Room {
    const VERSION: u32 = 2;

    fn read(data: Data) -> Result<Self, ReadError> {
        let saved: Saved = data.parse()?;
        let refereed = saved.round.refereed.as_ref();
        let is_sound = |it: &Refereed| it.here == saved.here && it.journal.is_sound();
        if refereed.map(is_sound) != saved.clock.map(|_| true) {
            return Err(damaged(Cause::Field(
                "`refereed` does not fit the room".into(),
            )));
        }
        let mut room = Self::of(saved).map_err(damaged)?;
        if data.version == 1 {
            room.note_phrase_seen();
        }
        Ok(room)
    }
}
