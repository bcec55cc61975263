//! The history file. Its version is that of its games.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    game::SavedGame,
    ledger::SavedLedger,
    save::{Cause, Data, Document, Place, ReadError, damaged_at},
    training::SavedAnswer,
};
use crate::{
    play::{Game, Ticket},
    stats::{History, Training},
};

#[derive(Serialize, Deserialize)]
struct File {
    ledger: SavedLedger,
    games: Vec<SavedGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    training: Vec<SavedAnswer>,
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let file = File {
            ledger: self.ledger.clone().into(),
            games: self.games.iter().map(SavedGame::from).collect(),
            training: self.training.saved(),
        };
        file.serialize(serializer)
    }
}

impl Document for History {
    const VERSION: u32 = Game::VERSION;

    fn read(data: Data) -> Result<Self, ReadError> {
        let file: File = data.parse()?;
        Ok(Self {
            games: (1..)
                .zip(file.games)
                .map(finished)
                .collect::<Result<_, _>>()?,
            ledger: file.ledger.try_into()?,
            training: Training::from_saved(file.training)?,
        })
    }
}

/// A fault is told with the game's place in the file.
fn finished((number, saved): (usize, SavedGame)) -> Result<Game, ReadError> {
    let in_game = |cause| damaged_at(Place::Game(number), cause);
    match Game::try_from(saved) {
        Ok(game) if game.id() > Ticket::GREATEST_ID => Err(in_game(Cause::Date)),
        Ok(game) if game.is_finished() => Ok(game),
        Ok(_) => Err(in_game(Cause::Unfinished)),
        Err(ReadError::Damaged(damage)) => Err(in_game(damage.cause)),
        Err(error) => Err(error),
    }
}
