//! A room as it is stored, and as a seat's link carries it.

use engine::save::{Cause, Damage, Data, Document, ReadError, json};

use super::{Room, Saved};

impl Room {
    pub(super) fn of(mut saved: Saved) -> Result<Self, ReadError> {
        let secrets = saved.secrets();
        let (game, stage) = saved.round.play(secrets).map_err(|error| {
            ReadError::Damaged(Damage {
                cause: Cause::from(error),
                place: None,
            })
        })?;
        Ok(Self { saved, game, stage })
    }
}

/// The game is not stored: it is played again from what was said.
impl Document for Room {
    const NEWEST: u32 = 1;

    fn version(&self) -> u32 {
        1
    }

    fn to_json(&self) -> String {
        json(&self.saved)
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        Self::of(data.parse()?)
    }
}
