//! Picks the version of a saved game.

use super::{
    game_v1::{self, GameV1},
    game_v2::GameV2,
    save::{Data, Document, ReadError, json},
};
use crate::play::Game;

impl Document for Game {
    const NEWEST: u32 = 2;

    fn version(&self) -> u32 {
        game_v1::mode_of(self.rules(), self.seats(), self.log()).map_or(2, |_| 1)
    }

    fn to_json(&self) -> String {
        match GameV1::of(self) {
            Some(saved) => json(&saved),
            None => json(&GameV2::from(self)),
        }
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        let saved: GameV2 = match data.version {
            1 => data.parse::<GameV1>()?.into(),
            _ => data.parse()?,
        };
        data.within_version(saved.try_into()?)
    }
}
