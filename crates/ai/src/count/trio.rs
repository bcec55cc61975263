//! Counts the layouts of up to three ships without listing them, on many boards at once.
//!
//! Inclusion and exclusion gives the count from the numbers of clashing pairs and triples. To find
//! those, see a ship as a rectangle (grown by a row and a column if ships keep apart), and give the
//! rectangle *probes*: +1 for each of its cells and inner corners, −1 for each inner edge. Every
//! rectangle's probes sum to 1, and rectangles that clash in pairs all overlap in one rectangle.
//! So the probes that some ships share sum to 1 if the ships all clash, and else to 0.

use std::ops::{Add, Sub};

use engine::{Cell, Cells, Ship, Spacing};

use super::{
    constraints::{Constraints, ShipCounts, each_ship, lengths_in, ships_in},
    lanes::{Lanes, Tally},
};

pub(super) const SHIPS: usize = 3;

/// The side of the frame with room for a grown ship.
const SIDE: usize = Cell::SIDE as usize + 1;
/// Cells, edges in a row, edges in a column and corners, each on a grid of their own.
const PROBES: usize = 4 * SIDE * SIDE;

pub(super) struct Trio {
    kinds: Vec<Kind>,
    /// The probes of every placement, one after another.
    probes: Vec<u16>,
    /// For each cell, all ones on the boards where it is open.
    open: [Lanes; Cell::COUNT],
    boards: usize,
    /// For each kind, how many of its placements have each probe.
    cover: Vec<Field>,
    /// For each kind, what the other two ships' clashes with each other add to each probe.
    tangle: Vec<Field>,
}

type Field = [Lanes; PROBES];

/// The ships of one length. They share their placements, and so their sums.
struct Kind {
    ships: u32,
    /// The kinds of the ships besides one of these.
    others: Vec<usize>,
    placements: Vec<Placement>,
}

struct Placement {
    ship: Ship,
    /// Where its positive probes start, where the negative ones start, and where they end.
    probes: [usize; 3],
    /// All ones on the boards that have room for it.
    fits: Lanes,
    /// The pairs of placements of the other two ships that both keep clear of this one.
    pairs: Lanes,
}

impl Trio {
    /// For ships that cover no hit.
    pub fn new(constraints: &Constraints, ships: ShipCounts) -> Self {
        let mut probes = Vec::new();
        let lengths: Vec<u8> = lengths_in(ships).collect();
        let kind = |&length: &u8| {
            let mut rest = ships;
            rest[usize::from(length - 1)] -= 1;
            let placements = constraints
                .placements(length)
                .filter(|ship| !ship.cells().meets(constraints.hits));
            Kind {
                ships: ships[usize::from(length - 1)].into(),
                others: each_ship(rest)
                    .map(|other| lengths.partition_point(|&length| length < other))
                    .collect(),
                placements: placements
                    .map(|ship| Placement::new(ship, constraints.spacing, &mut probes))
                    .collect(),
            }
        };
        let fields =
            |is_needed| vec![[Lanes::ZERO; PROBES]; if is_needed { lengths.len() } else { 0 }];
        Self {
            kinds: lengths.iter().map(kind).collect(),
            cover: fields(ships_in(ships) > 1),
            tangle: fields(ships_in(ships) == SHIPS),
            probes,
            open: [Lanes::FULL; Cell::COUNT],
            boards: 0,
        }
    }

    pub fn boards(&self) -> usize {
        self.boards
    }

    /// Adds a board on which these cells are taken.
    pub fn add_board(&mut self, taken: Cells) {
        for cell in taken.iter() {
            self.open[cell.index()].clear(self.boards);
        }
        self.boards += 1;
    }

    /// Reports each placement's layouts on all boards, returns each board's, and drops the boards.
    pub fn count(&mut self, mut report: impl FnMut(Ship, u32)) -> Tally {
        let placements = self.fit();
        let clashes = self.pair_up(placements);
        let mut totals = Tally::ZERO;
        for (index, kind) in self.kinds.iter().enumerate() {
            for placement in &kind.placements {
                let layouts = placement.fits
                    & match self.tangle.get(index) {
                        Some(tangle) => {
                            placement.pairs - clashes[index]
                                + placement.gather(tangle, &self.probes)
                        }
                        None => placement.pairs,
                    };
                let layouts = Tally::of(layouts);
                report(placement.ship, layouts.total() * kind.ships);
                if index == 0 {
                    totals.include(layouts);
                }
            }
        }
        self.open.fill(Lanes::FULL);
        self.boards = 0;
        totals
    }

    /// Finds the placements that fit and what they cover, and returns how many each kind has.
    fn fit(&mut self) -> [Lanes; SHIPS] {
        let in_use = Lanes::first(self.boards);
        let mut placements = [Lanes::ZERO; SHIPS];
        self.cover
            .iter_mut()
            .for_each(|cover| cover.fill(Lanes::ZERO));
        for (index, kind) in self.kinds.iter_mut().enumerate() {
            for placement in &mut kind.placements {
                let cells = placement.ship.cells().iter();
                placement.fits = cells.fold(in_use, |fits, cell| fits & self.open[cell.index()]);
                placements[index] += placement.fits & Lanes::ONE;
                if let Some(cover) = self.cover.get_mut(index) {
                    placement.scatter(placement.fits & Lanes::ONE, cover, &self.probes);
                }
            }
        }
        placements
    }

    /// Fills in `pairs` and `tangle`. Returns, for each kind, the other two ships' clashing pairs.
    fn pair_up(&mut self, placements: [Lanes; SHIPS]) -> [Lanes; SHIPS] {
        for (kind, tangle) in self.kinds.iter().zip(&mut self.tangle) {
            let [second, third] = [0, 1].map(|other| &self.cover[kind.others[other]]);
            for (probe, sum) in tangle.iter_mut().enumerate() {
                *sum = Lanes::ZERO - second[probe] * third[probe];
            }
        }
        let mut clashes = [Lanes::ZERO; SHIPS];
        for (index, kind) in self.kinds.iter_mut().enumerate() {
            for placement in &mut kind.placements {
                placement.pairs = Lanes::ONE;
                for alike in kind.others.chunk_by(usize::eq) {
                    let other = alike[0];
                    let clashing =
                        placement.fits & placement.gather(&self.cover[other], &self.probes);
                    for _ in alike {
                        placement.pairs = placement.pairs * (placements[other] - clashing);
                    }
                    let &[first, second] = &kind.others[..] else {
                        continue;
                    };
                    let third = first + second - other;
                    // A pair is met from both its ends, unless both are of this kind.
                    let weight = if other == index {
                        clashing + clashing
                    } else {
                        clashing
                    };
                    placement.scatter(weight, &mut self.tangle[third], &self.probes);
                    if index <= other {
                        clashes[third] += clashing;
                    }
                }
            }
        }
        clashes
    }
}

impl Placement {
    fn new(ship: Ship, spacing: Spacing, probes: &mut Vec<u16>) -> Self {
        let growth = usize::from(spacing == Spacing::Apart);
        let [left, top] = [ship.origin().column(), ship.origin().row()].map(usize::from);
        let [right, bottom] =
            [ship.end().column(), ship.end().row()].map(|line| usize::from(line) + growth);
        let start = probes.len();
        let [middle, end] = [[(0, 0), (1, 1)], [(0, 1), (1, 0)]].map(|grids| {
            for (columns_less, rows_less) in grids {
                for row in top + rows_less..=bottom {
                    let first = ((columns_less * 2 + rows_less) * SIDE + row) * SIDE;
                    probes.extend((first + left + columns_less) as u16..(first + right + 1) as u16);
                }
            }
            probes.len()
        });
        Self {
            ship,
            probes: [start, middle, end],
            fits: Lanes::ZERO,
            pairs: Lanes::ZERO,
        }
    }

    /// The signed sum of a field over this placement's probes.
    #[inline]
    fn gather(&self, field: &Field, probes: &[u16]) -> Lanes {
        let [start, middle, end] = self.probes;
        let value = |&probe: &u16| field[usize::from(probe)];
        let positive = probes[start..middle]
            .iter()
            .map(value)
            .fold(Lanes::ZERO, Lanes::add);
        probes[middle..end]
            .iter()
            .map(value)
            .fold(positive, Lanes::sub)
    }

    #[inline]
    fn scatter(&self, value: Lanes, field: &mut Field, probes: &[u16]) {
        for &probe in &probes[self.probes[0]..self.probes[2]] {
            field[usize::from(probe)] += value;
        }
    }
}
