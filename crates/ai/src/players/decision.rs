//! A shot, and the account that a player gives of it.

use engine::{Cell, Cells};
use serde::{Deserialize, Serialize};

use crate::{
    count::{Dice, Odds},
    prior::Habit,
};

/// Where a player fires, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub cell: Cell,
    pub reason: Reason,
}

/// The rule that really chose a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Searches at random.
    Random,
    /// Tries a neighbour of a hit.
    BesideHit,
    /// Follows two hits in a line.
    AlongLine,
    /// Searches the cells of one colour.
    Checkerboard,
    /// Searches where the odds are best.
    Likeliest,
    /// Gives up some of the odds for a cell that shortens the whole search.
    Sweep,
    /// Fires at a hit ship, by the odds.
    Finishing,
    /// Fires in line with a hit but not beside it, where the hit ship or another may be.
    FinishingWide,
    /// A ship must be there.
    Certain,
    /// Few layouts remain, and this shot leads to the fewest expected shots.
    Endgame,
    /// Searches where a fleet hidden with this habit would be.
    Suspects(Habit),
}

/// A decision with what it was based on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub decision: Decision,
    /// The odds as this player saw them, if it uses any.
    pub odds: Option<Odds>,
    /// The cells that a player without odds drew its shot from.
    pub candidates: Vec<Cell>,
}

impl Explanation {
    /// Draws a shot from the first rule that offers any cell.
    pub(crate) fn drawn(rules: &[(Reason, Cells)], dice: &mut Dice) -> Option<Self> {
        let &(reason, cells) = rules.iter().find(|(_, cells)| !cells.is_empty())?;
        let candidates: Vec<Cell> = cells.iter().collect();
        let cell = candidates[dice.below(cells.len()) as usize];
        Some(Self {
            decision: Decision { cell, reason },
            odds: None,
            candidates,
        })
    }
}
