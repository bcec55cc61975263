//! The history file. Version 5 has a ledger of version 4, and all that is not a result.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    challenge::SavedChallenges,
    game::SavedGame,
    layouts::Entries,
    ledger::SavedLedger,
    plain,
    save::{self, Cause, Data, Document, Place, ReadError, damaged_at},
    training::SavedAnswer,
};
use crate::{
    play::{Drafts, Game, Person, Sender, Ticket, friends_name},
    rules::Fleet,
    stats::{History, Training},
};

#[derive(Serialize, Deserialize)]
struct File {
    ledger: SavedLedger,
    games: Vec<SavedGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    training: Vec<SavedAnswer>,
    #[serde(default)]
    unfinished: Vec<SavedGame>,
    #[serde(default)]
    drafts: Drafts,
    #[serde(default)]
    layouts: Entries,
    #[serde(default)]
    fleets: Vec<Fleet>,
    #[serde(default)]
    challenges: SavedChallenges,
    #[serde(default)]
    owner: (Option<Person>, String),
}

impl History {
    /// The file as text that can be sent in a messenger.
    pub fn to_plain_text(&self) -> String {
        plain::write(&save::write(self))
    }

    /// Reads the file, or its plain text with whatever a messenger has done to it.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        match save::read(text) {
            Err(error @ ReadError::NotJson { .. }) => save::read(&plain::read(text).ok_or(error)?),
            read => read,
        }
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let file = File {
            ledger: (&self.ledger).into(),
            games: self.games.iter().map(SavedGame::from).collect(),
            training: self.training.saved(),
            unfinished: self.unfinished.iter().map(SavedGame::from).collect(),
            drafts: self.drafts.clone(),
            layouts: (&self.layouts).into(),
            fleets: self.fleets.clone(),
            challenges: (&self.challenges).into(),
            owner: (self.owner.person, self.owner.name.clone()),
        };
        file.serialize(serializer)
    }
}

impl Document for History {
    const VERSION: u32 = 5;

    fn read(data: Data) -> Result<Self, ReadError> {
        let file: File = data.parse()?;
        let mut history = Self {
            games: games(file.games, true)?,
            ledger: file.ledger.try_into()?,
            training: Training::from_saved(file.training)?,
            unfinished: games(file.unfinished, false)?,
            drafts: file.drafts,
            layouts: file.layouts.try_into()?,
            fleets: file.fleets,
            challenges: file.challenges.try_into()?,
            owner: Sender {
                person: file.owner.0,
                name: friends_name(&file.owner.1),
            },
        };
        (history.ledger).match_earlier_totals(|| history.games.iter().map(Game::id).collect());
        (history.ledger).award_earlier_games(|| history.games.iter().rev().cloned());
        Ok(history)
    }
}

/// A fault is told with the game's place in its list.
fn games(saved: Vec<SavedGame>, must_be_over: bool) -> Result<Vec<Game>, ReadError> {
    let game = |(number, saved)| {
        let in_game = |cause| damaged_at(Place::Game(number), cause);
        match Game::try_from(saved) {
            Ok(game) if game.id() > Ticket::GREATEST_ID => Err(in_game(Cause::Date)),
            Ok(game) if must_be_over && game.winner().is_none() => Err(in_game(Cause::Unfinished)),
            Err(ReadError::Damaged(damage)) => Err(in_game(damage.cause)),
            read => read,
        }
    };
    (1..).zip(saved).map(game).collect()
}
