//! What a position demands of the ships afloat.
//!
//! The layouts that meet it form a search tree. Each step covers the first bare hit with a ship,
//! or, once all hits are covered, places the longest ship left. Counting, sampling and listing all
//! walk this one tree.

use std::ops::BitAnd;

use engine::{Cells, Heading, Position, Ship, Spacing};

use super::placements::{LENGTHS, Placements};

/// How many ships there are of each length, the shortest first.
pub(crate) type ShipCounts = [u8; LENGTHS];

#[derive(Clone)]
pub(crate) struct Constraints {
    pub spacing: Spacing,
    pub hits: Cells,
    /// The hits, and the untried cells that a ship may take.
    pub open: Cells,
    pub afloat: ShipCounts,
    /// Where each ship can lie if the others afloat are ignored.
    placements: [[Placements; 2]; LENGTHS],
}

/// A layout under construction.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    /// The cells that the next ship may take.
    pub open: Cells,
    pub bare_hits: Cells,
    pub left: ShipCounts,
    /// For how many drafts this one stands if ships of one length are told apart.
    pub labellings: u64,
}

impl Constraints {
    pub fn of(position: &Position) -> Self {
        Self::with_spacing(position, position.spacing())
    }

    /// The position, supposing that the ships afloat keep this spacing.
    pub fn with_spacing(position: &Position, spacing: Spacing) -> Self {
        let wrecks = position.sunk().iter().copied().collect();
        let open = (position.untried() | position.hits()) - spacing.claim(wrecks);
        let hits = position.hits();
        let mut afloat = ShipCounts::default();
        let mut placements = std::array::from_fn(|index| {
            Heading::BOTH.map(|heading| Placements {
                length: index as u8 + 1,
                heading,
                origins: Cells::NONE,
            })
        });
        for &length in position.afloat() {
            let index = usize::from(length - 1);
            afloat[index] += 1;
            if afloat[index] > 1 {
                continue;
            }
            for ship in Ship::placements(position.fleet(), length) {
                let cells = ship.cells();
                // A ship with a hit in every cell would have sunk.
                if open.covers(cells)
                    && !hits.covers(cells)
                    && !spacing.claim(cells).meets(hits - cells)
                {
                    placements[index][ship.heading() as usize].origins |= ship.origin().into();
                }
            }
        }
        Self {
            spacing,
            hits,
            open,
            afloat,
            placements,
        }
    }

    /// The same, supposing that all but the boats lie on these cells.
    pub fn packed_into(mut self, zone: Cells) -> Self {
        for placements in self.placements[1..].iter_mut().flatten() {
            *placements = placements.within(zone);
        }
        self
    }

    /// The lengths afloat, each once, the shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = u8> + use<> {
        lengths_in(self.afloat)
    }

    /// Where a ship of this length can lie if the others afloat are ignored.
    pub fn placements(&self, length: u8) -> impl Iterator<Item = Ship> + use<> {
        (self.by_heading(length).into_iter()).flat_map(Placements::ships)
    }

    pub fn by_heading(&self, length: u8) -> [Placements; 2] {
        self.placements[usize::from(length - 1)]
    }

    pub fn all_placements(&self) -> impl Iterator<Item = Ship> {
        self.lengths().flat_map(|length| self.placements(length))
    }

    /// The cells that every placement through some hit covers.
    pub fn forced(&self) -> Cells {
        let through = |hit| {
            self.all_placements()
                .map(Ship::cells)
                .filter(move |cells| cells.contains(hit))
        };
        self.hits
            .iter()
            .filter_map(|hit| through(hit).reduce(Cells::bitand))
            .collect()
    }

    /// In how many orders the ships of equal length can be named.
    pub fn labellings(&self) -> u64 {
        self.afloat
            .iter()
            .flat_map(|&count| 1..=u64::from(count))
            .product()
    }

    pub fn start(&self) -> Draft {
        Draft {
            open: self.open,
            bare_hits: self.hits,
            left: self.afloat,
            labellings: 1,
        }
    }

    /// The ships that may come next.
    pub fn choices(&self, draft: Draft) -> impl Iterator<Item = Placements> {
        let hit = draft.bare_hits.first();
        // Without this, a board of scattered hits would be searched to the end in vain.
        let is_hopeless = hit.is_some() && draft.bare_hits.len() > hittable_decks(draft.left);
        let lengths = match hit {
            _ if is_hopeless => 0,
            Some(_) => LENGTHS,
            None => 1,
        };
        lengths_in(draft.left)
            .rev()
            .take(lengths)
            .flat_map(|length| self.by_heading(length))
            .map(move |placements| hit.map_or(placements, |hit| placements.meeting(hit.into())))
            .map(move |placements| placements.within(draft.open))
    }

    pub fn place(&self, mut draft: Draft, ship: Ship) -> Draft {
        let alike = &mut draft.left[usize::from(ship.length() - 1)];
        if !draft.bare_hits.is_empty() {
            draft.labellings *= u64::from(*alike);
        }
        *alike -= 1;
        draft.open = draft.open - self.spacing.claim(ship.cells());
        draft.bare_hits = draft.bare_hits - ship.cells();
        draft
    }
}

impl Draft {
    pub fn is_complete(&self) -> bool {
        self.bare_hits.is_empty() && ships_in(self.left) == 0
    }
}

pub(crate) fn ships_in(ships: ShipCounts) -> usize {
    ships.iter().sum::<u8>().into()
}

/// Each ship's length, the shortest first.
pub(crate) fn each_ship(ships: ShipCounts) -> impl Iterator<Item = u8> {
    (1..)
        .zip(ships)
        .flat_map(|(length, count)| std::iter::repeat_n(length, count.into()))
}

/// Each length once, the shortest first.
pub(crate) fn lengths_in(ships: ShipCounts) -> impl DoubleEndedIterator<Item = u8> {
    (1..Ship::LONGEST + 1).filter(move |&length| ships[usize::from(length - 1)] > 0)
}

/// How many hits these ships can take and all stay afloat.
fn hittable_decks(ships: ShipCounts) -> u32 {
    (0..)
        .zip(ships)
        .map(|(decks, count)| decks * u32::from(count))
        .sum()
}
