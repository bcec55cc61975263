//! A shot, and the account that a player gives of it.

use engine::{Cell, Cells, Position, Route};
use serde::{Deserialize, Serialize};

use super::{search_use::SearchUse, spots::spare};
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

/// Why a shot was chosen. Each is a claim, and `tests/ai/claims` holds it to its condition.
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
    /// Searches in the order of its route.
    Route(Route),
    /// Searches where the odds are best, or nearly.
    Likeliest,
    /// Gives up some of the odds for a cell that shortens the whole search.
    Serves(SearchUse),
    /// Gives up some of the odds for a cell of its search set: a few that cross every placement.
    Net,
    /// Gives up some of the odds for a cell where a boat is likelier.
    Boats,
    /// Only boats are left. Of cells with close chances, it takes one with fewer untried neighbours.
    BoatsAlone,
    /// Boats that may touch are left for later, and the cell is chosen for the longer ships.
    LongerFirst,
    /// Gives up some of the odds for the rest of the cell's worth, of which no one part stands out.
    WholeSearch,
    /// Fires at a hit ship, by the odds.
    Finishing,
    /// Fires in line with a hit but not beside it, where the hit ship may reach.
    FinishingWide,
    /// A ship must be there.
    Certain,
    /// Few layouts remain, and this shot leads to the fewest expected shots.
    Endgame,
    /// Searches where a fleet hidden with this habit would be.
    Suspects(Habit),
    /// Passes over a likelier cell, whose ships the salvo's other cells may already cross.
    Spread,
    /// Of cells of nearly equal worth, the match's plan picks this one.
    Plan,
    /// No ship can be there, but the salvo already has every cell where one can.
    Spare,
}

/// A cell that a player with odds has chosen.
#[derive(Clone, Copy)]
pub(crate) struct Pick {
    pub cell: Cell,
    pub by: PickedBy,
}

/// What settled a choice by the odds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PickedBy {
    Worth,
    Plan,
    LookAhead,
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
    /// Draws each shot from the first rule that still offers a cell. None has any in an impossible
    /// position.
    pub(crate) fn drawn(
        rules: &[(Reason, Cells)],
        position: &Position,
        plan: u32,
        shots: u32,
    ) -> Option<Vec<Self>> {
        rules.iter().find(|(_, cells)| !cells.is_empty())?;
        let (mut dice, mut aimed) = (Dice::of(position, plan), Cells::NONE);
        let draw = |_| {
            let (reason, cells) = (rules.iter())
                .map(|&(reason, cells)| (reason, cells - aimed))
                .find(|(_, cells)| !cells.is_empty())
                .unwrap_or_else(|| (Reason::Spare, spare(position, aimed)));
            let candidates: Vec<Cell> = cells.iter().collect();
            let cell = *candidates.get(dice.below(cells.len()) as usize)?;
            aimed |= cell.into();
            Some(Self {
                decision: Decision { cell, reason },
                odds: None,
                candidates,
            })
        };
        (0..shots).map(draw).collect()
    }
}
