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
    stats::{History, Ledger, Progress, Training},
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
        let progress = &self.progress;
        let file = File {
            ledger: (&progress.ledger).into(),
            games: self.games.iter().map(SavedGame::from).collect(),
            training: progress.training.saved(),
            unfinished: self.unfinished.iter().map(SavedGame::from).collect(),
            drafts: self.drafts.clone(),
            layouts: (&self.layouts).into(),
            fleets: progress.fleets.clone(),
            challenges: (&self.challenges).into(),
            owner: (progress.owner.person, progress.owner.name.clone()),
        };
        file.serialize(serializer)
    }
}

impl Document for History {
    const VERSION: u32 = 5;

    fn read(data: Data) -> Result<Self, ReadError> {
        let file: File = data.parse()?;
        let over = games(file.games, true)?;
        let mut ledger = Ledger::try_from(file.ledger)?;
        ledger.match_earlier_totals(|| over.iter().map(Game::id).collect());
        ledger.award_earlier_games(|| over.iter().rev().cloned());
        Ok(Self {
            progress: Progress {
                ledger,
                training: Training::from_saved(file.training)?,
                fleets: file.fleets,
                owner: Sender {
                    person: file.owner.0,
                    name: friends_name(&file.owner.1),
                },
            },
            games: over,
            unfinished: games(file.unfinished, false)?,
            drafts: file.drafts,
            layouts: file.layouts.try_into()?,
            challenges: file.challenges.try_into()?,
        })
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
