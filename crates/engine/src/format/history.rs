//! The ledger and the history file. Versions 2 and 3 add rows to the ledger.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    game::SavedGame,
    save::{Cause, Data, Document, Place, ReadError, damaged, damaged_at, json},
    training::SavedAnswer,
};
use crate::{
    play::{Game, Level, Refusal},
    stats::{History, Ledger, Opponent, Training},
};

/// Marks a person's name, which could be a level's.
const REMOTE: char = '@';
/// JSON tools keep no greater number exact. As a date, it is in the year 2255.
pub(super) const GREATEST_ID: u64 = 1 << 53;

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Friend => serializer.serialize_none(),
            Self::Computer(level) => level.serialize(serializer),
            Self::Remote(name) => serializer.serialize_str(&format!("{REMOTE}{name}")),
        }
    }
}

impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Some(name) = Option::<String>::deserialize(deserializer)? else {
            return Ok(Self::Friend);
        };
        match name.strip_prefix(REMOTE) {
            Some(name) => Ok(Self::Remote(name.to_owned())),
            None => Level::from_name(&name)
                .map(Self::Computer)
                .ok_or_else(|| D::Error::custom("unknown Level")),
        }
    }
}

impl Document for Ledger {
    const NEWEST: u32 = 3;

    fn version(&self) -> u32 {
        if self.has_remote_totals() {
            3
        } else if self.has_house_records() {
            2
        } else {
            1
        }
    }

    fn to_json(&self) -> String {
        json(self)
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        let ledger: Self = data.parse()?;
        check(&ledger)?;
        data.within_version(ledger)
    }
}

/// What must hold of a ledger that was read.
fn check(ledger: &Ledger) -> Result<(), ReadError> {
    for rules in ledger.record_rules() {
        rules.fleet.check_fit(rules.spacing).map_err(damaged)?;
    }
    if !ledger.is_in_order() {
        Err(damaged(Cause::Totals))
    } else if !ledger.has_possible_scores() {
        Err(damaged(Cause::Record))
    } else {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    ledger: Ledger,
    games: Vec<SavedGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    training: Vec<SavedAnswer>,
}

impl Document for History {
    const NEWEST: u32 = 3;

    fn version(&self) -> u32 {
        self.games
            .iter()
            .map(Game::version)
            .fold(self.ledger.version(), u32::max)
    }

    fn to_json(&self) -> String {
        json(&File {
            ledger: self.ledger.clone(),
            games: self.games.iter().map(SavedGame::from).collect(),
            training: self.training.saved(),
        })
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        let File {
            ledger,
            games,
            training,
        } = data.parse()?;
        let games = (1..).zip(games).map(finished).collect::<Result<_, _>>()?;
        check(&ledger)?;
        let training = Training::from_saved(training)?;
        data.within_version(Self {
            ledger,
            games,
            training,
        })
    }
}

/// A fault is told with the game's place in the file.
fn finished((number, saved): (usize, SavedGame)) -> Result<Game, ReadError> {
    let in_game = |cause| damaged_at(Place::Game(number), cause);
    match Game::try_from(saved) {
        Ok(game) if game.id() > GREATEST_ID => Err(in_game(Cause::Date)),
        Ok(game) if game.has_false_rival() => Err(in_game(Refusal::WrongFleets.into())),
        Ok(game) if game.is_finished() => Ok(game),
        Ok(_) => Err(in_game(Cause::Unfinished)),
        Err(ReadError::Damaged(damage)) => Err(in_game(damage.cause)),
        Err(error) => Err(error),
    }
}
