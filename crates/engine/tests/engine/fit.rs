//! Whether a fleet fits, against an exhaustive search.

use std::collections::HashSet;

use engine::*;

use crate::support::*;

/// Packs rectangles. Kept apart, a ship takes the water to its right and below it, on a board one
/// cell wider and taller.
struct Search {
    side: u32,
    margin: u32,
    /// Every second cell of every second row, where there are margins: no rectangle misses them.
    lattice: u128,
    dead_ends: HashSet<(u128, Vec<u8>)>,
}

impl Search {
    fn new(size: u8, spacing: Spacing) -> Self {
        let margin = u32::from(spacing == Spacing::Apart);
        let side = u32::from(size) + margin;
        let is_odd = |cell: &u32| margin == 1 && cell % side % 2 == 1 && cell / side % 2 == 1;
        Self {
            side,
            margin,
            lattice: (0..side * side).filter(is_odd).map(|cell| 1 << cell).sum(),
            dead_ends: HashSet::new(),
        }
    }

    fn rectangle(&self, corner: u32, columns: u32, rows: u32) -> Option<u128> {
        let side = self.side;
        let row = |row: u32| ((1_u128 << columns) - 1) << (corner + row * side);
        (corner % side + columns <= side && corner / side + rows <= side)
            .then(|| (0..rows).map(row).sum())
    }

    /// The first free cell is a ship's corner, or stays empty.
    fn packs(&mut self, free: u128, ships: &[u8]) -> bool {
        if ships.is_empty() {
            return true;
        }
        let (margin, width) = (self.margin, 1 + self.margin);
        let spans = ships.iter().map(|&length| u32::from(length) + margin);
        if spans.clone().sum::<u32>() * width > free.count_ones()
            || spans.clone().map(|span| span / 2).sum::<u32>() * margin
                > (free & self.lattice).count_ones()
            || self.dead_ends.contains(&(free, ships.to_vec()))
        {
            return false;
        }
        for (index, span) in spans.enumerate() {
            let others = [&ships[..index], &ships[index + 1..]].concat();
            for (columns, rows) in [(span, width), (width, span)] {
                let ship = self.rectangle(free.trailing_zeros(), columns, rows);
                if ship.is_some_and(|ship| ship & !free == 0 && self.packs(free - ship, &others)) {
                    return true;
                }
            }
        }
        let packs = self.packs(free & (free - 1), ships);
        if !packs {
            self.dead_ends.insert((free, ships.to_vec()));
        }
        packs
    }
}

#[test]
fn every_fleet_fits_just_where_a_search_packs_it() {
    let fleets = every_fleet();
    assert_eq!(fleets.len(), 3002 * 6);
    for fleet in fleets {
        for &spacing in Spacing::ALL {
            let mut search = Search::new(fleet.size(), spacing);
            let packs = search.packs((1 << search.side.pow(2)) - 1, fleet.lengths());
            assert_eq!(fleet.fits(spacing), packs, "{fleet} {spacing:?}");
        }
    }
}

#[test]
fn a_misfit_names_its_cause_and_the_nearest_remedy() {
    for (fleet, spacing, words) in [
        (
            "6x6:4,3,3,2,2,2,1,1,1,1",
            Spacing::Apart,
            "the ships do not fit apart: let them touch, or take a board of 7x7",
        ),
        (
            "10x10:5,5,5,5,5,5,5,5,5",
            Spacing::Apart,
            "the ships do not fit apart: let them touch, or take fewer or shorter ships",
        ),
        (
            "5x5:5,5,5,5,5,5",
            Spacing::Apart,
            "the ships have more cells than the board: take a board of 9x9",
        ),
        (
            "5x5:5,5,5,3,3,3",
            Spacing::Touching,
            "the ships do not fit on the board: take a board of 6x6",
        ),
    ] {
        let misfit = fleet.parse::<Fleet>().unwrap().misfit(spacing).unwrap();
        assert_eq!(misfit.to_string(), words);
    }
    assert_eq!(Fleet::Notebook.misfit(Spacing::Apart), None);
}

#[test]
fn a_line_takes_a_custom_fleet_and_names_its_faults() {
    let read = |start: &str| format!("{start} ...../..x../...../...../.....").parse::<Position>();
    let position = read("5x5:3,2,1 apart").unwrap();
    assert_eq!(position.afloat(), [3, 2, 1]);
    assert_eq!(read("5 × 5 : 1, 3, 2  APART"), Ok(position));

    let tight: Fleet = "5x5:5,5,5,1".parse().unwrap();
    let misfit = tight.misfit(Spacing::Apart).unwrap();
    for (start, error) in [
        ("5x5:5,5,5,1 apart", PositionError::Misfit(misfit)),
        ("5x6:3 apart", FleetError::Size.into()),
        ("5x5: 3, six apart", FleetError::Length.into()),
        ("5x5: apart", FleetError::ShipCount.into()),
        ("5x5 apart", FleetError::Unknown.into()),
        ("5x5: 3, 2 near", PositionError::Spacing),
        ("apart .", PositionError::MissingField),
    ] {
        assert_eq!(read(start), Err(error), "{start}");
    }
}

#[test]
fn every_fleet_that_fits_is_packed() {
    for fleet in every_fleet() {
        for &spacing in Spacing::ALL {
            let packed = Layout::packed(fleet, spacing);
            assert_eq!(packed.is_some(), fleet.fits(spacing), "{fleet} {spacing:?}");
        }
    }
}
