//! What a cell does for the search that a likelier one does not.

use engine::{Cell, Cells, Position};
use serde::{Deserialize, Serialize};

use super::spots::by_colour;
use crate::count::Ways;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchUse {
    /// The shortest ship can cross it in more ways.
    ShortestShip,
    /// It has the colour of the checkerboard that leaves fewer cells to try for a ship of two.
    ScarcerColour,
}

impl SearchUse {
    /// What holds of a cell beside each of the likeliest ones, while no hit ship is afloat.
    pub(crate) fn of(
        position: &Position,
        ways: &Ways,
        cell: Cell,
        likeliest: Cells,
    ) -> Option<Self> {
        let &shortest = position.afloat().last()?;
        if !position.hits().is_empty() {
            return None;
        }
        let short_ways = |cell| ways.count(cell, &|ship| ship.length() == shortest);
        if (likeliest.iter()).all(|other| short_ways(other) < short_ways(cell)) {
            return Some(Self::ShortestShip);
        }
        let [mut own, mut other] =
            by_colour(ways.through(position.untried()).into_iter().collect());
        if other.contains(cell) {
            (own, other) = (other, own);
        }
        (shortest == 2 && own.len() < other.len() && other.covers(likeliest))
            .then_some(Self::ScarcerColour)
    }
}
