//! The friend's half of a duel by link, as a game stores it.

use serde::{Deserialize, Serialize};

use super::{
    save::{Cause, ReadError, damaged},
    turns,
};
use crate::{
    play::{Battle, BySide, Game, Person, Record, Refusal, Rival, Seats, Sender, Side, Target},
    rules::{Layout, Rules},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedRival {
    Awaited { fleets: Vec<String> },
    Finished(SavedResult),
    Unclaimed(SavedResult),
}

/// A fleet, and the shots that sank it.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedResult {
    fleet: String,
    shots: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedOther {
    person: Option<Person>,
    name: String,
    result: SavedResult,
}

impl From<&Record> for SavedResult {
    fn from(result: &Record) -> Self {
        Self {
            fleet: (result.layout(Side::P2).map(Layout::to_string)).unwrap_or_default(),
            shots: turns::write(result.log(), &[]),
        }
    }
}

impl From<&(Sender, Record)> for SavedOther {
    fn from((sender, result): &(Sender, Record)) -> Self {
        Self {
            person: sender.person,
            name: sender.name.clone(),
            result: result.into(),
        }
    }
}

impl From<&Rival> for SavedRival {
    fn from(rival: &Rival) -> Self {
        match rival {
            Rival::Awaited(replies) => Self::Awaited {
                fleets: replies.iter().map(Layout::to_string).collect(),
            },
            Rival::Finished(result) => Self::Finished(result.into()),
            Rival::Unclaimed(result) => Self::Unclaimed(result.into()),
        }
    }
}

impl SavedRival {
    /// Up to version 3 it was two texts: a fleet and the shots at it, or else the replies, parted
    /// by commas, and no shots.
    pub fn of_texts((fleet, shots): (String, String)) -> Self {
        if shots.is_empty() {
            let fleets = fleet.split(',').map(str::to_owned).collect();
            Self::Awaited { fleets }
        } else {
            Self::Finished(SavedResult { fleet, shots })
        }
    }

    pub fn add_to(self, game: &mut Game) -> Result<(), ReadError> {
        let Rules { fleet, spacing, .. } = game.rules();
        let layout = |ships: &String| Layout::parse(fleet, spacing, ships);
        match self {
            Self::Awaited { fleets } => {
                // No result can come for a reply that makes no sense, so nothing is lost with it.
                for reply in fleets.iter().rev().flat_map(layout) {
                    game.note_reply(&reply);
                }
                Ok(())
            }
            Self::Finished(result) => game.add_rival(&result.replay(game)?).map_err(damaged),
            Self::Unclaimed(result) => game.add_unclaimed(&result.replay(game)?).map_err(damaged),
        }
    }
}

impl SavedOther {
    pub fn add_to(self, game: &mut Game) -> Result<(), ReadError> {
        let Self {
            person,
            name,
            result,
        } = self;
        if name.len() > Game::NAME_BYTES {
            return Err(damaged(Cause::LongName));
        }
        let result = result.replay(game)?;
        game.duel.others.push((Sender { person, name }, result));
        Ok(())
    }
}

impl SavedResult {
    /// Under the rules of the game that it belongs to.
    fn replay(&self, game: &Game) -> Result<Record, ReadError> {
        let Rules { fleet, spacing, .. } = game.rules();
        let target = Layout::parse(fleet, spacing, &self.fleet).map_err(damaged)?;
        let (rules, seats) = (Rules::solo(&target), Seats::solo(Target::Challenge));
        let layouts = BySide::new(None, Some(target));
        let mut battle = Battle::new(rules, seats, layouts).map_err(damaged)?;
        turns::replay(&self.shots, &mut battle)?;
        Record::of(&battle).ok_or_else(|| damaged(Refusal::WrongFleets))
    }
}
