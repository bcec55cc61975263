//! A room as it is stored, and as a seat's link carries it.

use engine::save::{Data, Document, ReadError, damaged};
use serde::{Serialize, Serializer};

use super::Room;

/// The game is not stored: it is played again from what was said.
impl Serialize for Room {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved.serialize(serializer)
    }
}

impl Document for Room {
    const VERSION: u32 = 2;

    fn read(data: Data) -> Result<Self, ReadError> {
        let mut room = Self::of(data.parse()?).map_err(damaged)?;
        if data.version == 1 {
            room.note_phrase_seen();
        }
        Ok(room)
    }
}
