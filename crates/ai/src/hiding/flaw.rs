//! Where a layout departs from the one piece of advice: the shortest ship along the rim, and most
//! of the fleet away from it.

use engine::{Layout, Ship, Spacing};

use crate::count::is_tight;

/// A smaller fleet has no "most" and no "rest".
const FEWEST_SHIPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No ship lies along the rim, where a search comes last.
    NoneOnRim,
    /// Some ship does, but none of the shortest.
    ShortestInland,
    /// More than half do, even with a half rounded up, which Адмирал notices.
    MostOnRim,
}

impl Flaw {
    pub const ALL: [Self; 3] = [Self::NoneOnRim, Self::ShortestInland, Self::MostOnRim];

    /// Whether the advice is for this fleet: it has enough ships, and room to choose. Boats that
    /// may touch are found by luck alone, wherever they lie.
    pub fn applies_to(layout: &Layout) -> bool {
        let (fleet, spacing) = (layout.fleet(), layout.spacing());
        let is_luck = spacing == Spacing::Touching && fleet.lengths().contains(&1);
        layout.ships().len() >= FEWEST_SHIPS && !is_tight(fleet, spacing) && !is_luck
    }

    pub fn of(layout: &Layout) -> Option<Self> {
        let (ships, on_rim) = (layout.ships(), on_rim(layout));
        let length = |ship: &Ship| ship.length();
        match on_rim.last() {
            _ if !Self::applies_to(layout) => None,
            None => Some(Self::NoneOnRim),
            _ if on_rim.len() > ships.len().div_ceil(2) => Some(Self::MostOnRim),
            Some(last) => {
                (Some(length(last)) > ships.last().map(length)).then_some(Self::ShortestInland)
            }
        }
    }
}

/// The ships that lie along the rim, the longest first.
pub(super) fn on_rim(layout: &Layout) -> Vec<Ship> {
    let (ships, rim) = (layout.ships().iter().copied(), layout.fleet().rim());
    ships.filter(|ship| rim.covers(ship.cells())).collect()
}
