//! What a cell does for the search that a likelier one does not.

use engine::{Cell, Cells, Position};
use serde::{Deserialize, Serialize};

use super::spots::by_colour;
use crate::count::Ways;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchUse {
    /// The shortest ship can cross it in more ways.
    ShortestShip,
    /// The same of the shortest but the boats, which cross any cell in one way.
    ShortestButBoats,
    /// It has the colour of the checkerboard that leaves fewer cells to try for a ship of two.
    ScarcerColour,
    /// A hit there would leave fewer neighbours to try.
    FewerNeighbours,
}

impl SearchUse {
    /// What holds of a cell beside each of the likeliest ones, while no hit ship is afloat.
    pub(crate) fn of(
        position: &Position,
        ways: &Ways,
        cell: Cell,
        likeliest: Cells,
    ) -> Option<Self> {
        let afloat = position.afloat();
        let &shortest = afloat.iter().rfind(|&&length| length > 1)?;
        if !position.hits().is_empty() {
            return None;
        }
        let has_boats = afloat.contains(&1);
        let open: Cells = ways.through(position.untried()).into_iter().collect();
        let short_ways = |cell| ways.count(cell, &|ship| ship.length() == shortest);
        let neighbours = |cell: Cell| (Cells::from(cell).beside() & open).len();
        let [mut own, mut other] = by_colour(open);
        if other.contains(cell) {
            (own, other) = (other, own);
        }
        if (likeliest.iter()).all(|top| short_ways(top) < short_ways(cell)) {
            Some(if has_boats {
                Self::ShortestButBoats
            } else {
                Self::ShortestShip
            })
        } else if shortest == 2 && !has_boats && own.len() < other.len() && other.covers(likeliest)
        {
            Some(Self::ScarcerColour)
        } else {
            let has_fewer = |top| neighbours(cell) < neighbours(top);
            (likeliest.iter().all(has_fewer)).then_some(Self::FewerNeighbours)
        }
    }
}
