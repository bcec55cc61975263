//! The friend's half of a duel by link, as a game stores it.

use serde::{Deserialize, Serialize};

use super::{
    save::{ReadError, damaged},
    turns,
};
use crate::{
    play::{Battle, BySide, Game, Record, Refusal, Rival, Seats, Side, Target},
    rules::{Layout, Rules},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedRival {
    Awaited { fleets: Vec<String> },
    Finished { fleet: String, shots: String },
}

impl From<&Rival> for SavedRival {
    fn from(rival: &Rival) -> Self {
        match rival {
            Rival::Awaited(replies) => Self::Awaited {
                fleets: replies.iter().map(Layout::to_string).collect(),
            },
            Rival::Finished(result) => Self::Finished {
                fleet: result
                    .layout(Side::P2)
                    .map(Layout::to_string)
                    .unwrap_or_default(),
                shots: turns::write(result.log()),
            },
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
            Self::Finished { fleet, shots }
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
            Self::Finished { fleet, shots } => {
                let result = replay(layout(&fleet).map_err(damaged)?, &shots)?;
                game.add_rival(&result).map_err(damaged)
            }
        }
    }
}

fn replay(target: Layout, shots: &str) -> Result<Record, ReadError> {
    let (rules, seats) = (Rules::solo(&target), Seats::solo(Target::Challenge));
    let mut battle = Battle::new(rules, seats, BySide::new(None, Some(target))).map_err(damaged)?;
    turns::replay(shots, &mut battle)?;
    Record::of(&battle).ok_or_else(|| damaged(Refusal::WrongFleets))
}
