//! What was wrong with a shot: what tells its cell from the better one. The first kind whose
//! condition holds is named.

use engine::{Cell, Cells, Position, Ship, Spacing, named};

use crate::count::Ways;

named! {
    /// Why a shot has a poor mark.
    pub enum Mistake {
        /// Fired at a hit's corner, although ships keep apart.
        Corner = "corner",
        /// Fired where no ship could be.
        Wasted = "wasted",
        /// Left the gap between two hits.
        LeftGap = "gap",
        /// Left a line of hits.
        LeftLine = "line",
        /// Fired where no hit ship could reach.
        LeftWounded = "wounded",
        /// Fired in line with a hit, but not beside it.
        TooFar = "far",
        /// Chose the side of a hit that has less room.
        WrongSide = "side",
        /// Chose the row through a hit where the column has more room, or the other way round.
        WrongAxis = "axis",
        /// The hit ship crosses the cell in fewer ways.
        FewerWoundedWays = "wounded-ways",
        /// Searched right next to known water.
        Crowded = "crowded",
        /// Searched at the edge.
        Edge = "edge",
        /// The ships cross the cell in fewer ways.
        FewerWays = "ways",
        /// More of the ways through the cell are crossed by the rest of its salvo.
        Overlap = "overlap",
        /// The squadron's habit makes the better cell likelier.
        OffHabit = "habit",
        /// No plain cause holds.
        Unexplained = "other",
    }
}

/// A shot's cell and the better one.
pub(super) struct Comparison<'a> {
    pub position: &'a Position,
    pub ways: &'a Ways,
    pub cell: Cell,
    pub better: Cell,
    /// The other cells of the shot's salvo.
    pub fellows: Cells,
}

/// The room beside a hit, counted as far as the longest ship afloat can reach.
struct Space {
    /// The hits that it starts from.
    line: Cells,
    /// The free cells on one side, and on both.
    ahead: u8,
    both: u8,
}

impl Mistake {
    /// For a cell where no ship can be.
    pub(super) fn wasted(position: &Position, cell: Cell) -> Self {
        if position.spacing() == Spacing::Apart && position.hits().diagonals().contains(cell) {
            Self::Corner
        } else {
            Self::Wasted
        }
    }
}

impl Comparison<'_> {
    pub fn mistake(&self) -> Mistake {
        let hits = self.position.hits();
        let cause = match self.counts(&|ship, _| ship.cells().meets(hits)) {
            [0, 0] => self.in_search(),
            [_, 0] => None,
            wounded_ways => self.after_hit(wounded_ways),
        };
        cause
            .or_else(|| self.overlap())
            .unwrap_or(Mistake::Unexplained)
    }

    /// How many ways through the cell, and through the better one, pass a test.
    fn counts(&self, test: &dyn Fn(Ship, Cell) -> bool) -> [usize; 2] {
        [self.cell, self.better].map(|cell| self.ways.count(cell, &|ship| test(ship, cell)))
    }

    fn after_hit(&self, [own, better]: [usize; 2]) -> Option<Mistake> {
        let hits = self.position.hits();
        let only_better =
            |test: &dyn Fn(Ship, Cell) -> bool| matches!(self.counts(test), [0, ways] if ways > 0);
        let has_hits_on_both_sides = |ship: Ship, cell: Cell| {
            let mut places = (ship.cells() & hits).iter().map(Cell::index);
            places.next().is_some_and(|first| first < cell.index())
                && places.any(|later| later > cell.index())
        };
        let has_two_hits = |ship: Ship, _| (ship.cells() & hits).len() > 1;
        let is_beside = |cell| hits.beside().contains(cell);
        Some(if only_better(&has_hits_on_both_sides) {
            Mistake::LeftGap
        } else if hits.line_ends().contains(self.better) && only_better(&has_two_hits) {
            Mistake::LeftLine
        } else if own == 0 {
            Mistake::LeftWounded
        } else if own >= better {
            return None;
        } else if is_beside(self.better) && !is_beside(self.cell) {
            Mistake::TooFar
        } else {
            self.by_room().unwrap_or(Mistake::FewerWoundedWays)
        })
    }

    /// For two cells beside the same hit, or at the two ends of one line of hits.
    fn by_room(&self) -> Option<Mistake> {
        let (own, better) = (self.room(self.cell)?, self.room(self.better)?);
        if own.line != better.line {
            None
        } else if own.both < better.both {
            Some(Mistake::WrongAxis)
        } else {
            (own.both == better.both && own.ahead < better.ahead).then_some(Mistake::WrongSide)
        }
    }

    /// `None` unless the cell is beside just one hit.
    fn room(&self, cell: Cell) -> Option<Space> {
        let (hits, untried) = (self.position.hits(), self.position.untried());
        let touched = Cells::from(cell).beside() & hits;
        let hit = touched.first().filter(|_| touched.len() == 1)?;
        let columns = hit.column().cast_signed() - cell.column().cast_signed();
        let rows = hit.row().cast_signed() - cell.row().cast_signed();
        let run = |from: Option<Cell>, sign: i8, within: Cells| -> Cells {
            std::iter::successors(from, |cell| cell.offset(sign * columns, sign * rows))
                .take_while(|&cell| within.contains(cell))
                .collect()
        };
        let line = run(Some(hit), 1, hits);
        let (steps, longest) = (line.len() as i8, *self.position.afloat().first()?);
        let reach = longest.saturating_sub(line.len() as u8);
        let [ahead, behind] = [
            run(Some(cell), -1, untried),
            run(hit.offset(steps * columns, steps * rows), 1, untried),
        ]
        .map(|free| reach.min(free.len() as u8));
        Some(Space {
            line,
            ahead,
            both: ahead + behind,
        })
    }

    fn overlap(&self) -> Option<Mistake> {
        let [own, better] = self.counts(&|ship, _| ship.cells().meets(self.fellows));
        (own > better).then_some(Mistake::Overlap)
    }

    /// Water or the edge is named if it takes more than half of the ways that the cell lacks.
    fn in_search(&self) -> Option<Mistake> {
        let position = self.position;
        let [own, better] = self.counts(&|_, _| true);
        let lacking = better.checked_sub(own).filter(|&lacking| lacking > 0)?;
        // The ways through each cell on an empty board, and those of them that known water cuts.
        let (mut on_board, mut cut) = ([0; 2], [0; 2]);
        let lengths = (1..=Ship::LONGEST).filter(|length| position.afloat().contains(length));
        for ship in lengths.flat_map(|length| Ship::placements(position.fleet(), length)) {
            for (index, cell) in [self.cell, self.better].into_iter().enumerate() {
                if ship.cells().contains(cell) {
                    on_board[index] += 1;
                    cut[index] += usize::from(ship.cells().meets(position.water()));
                }
            }
        }
        let is_most = |more: usize, less: usize| 2 * more > 2 * less + lacking;
        let by_water = position.water().beside();
        let [depth, better_depth] =
            [self.cell, self.better].map(|cell| position.fleet().depth(cell));
        Some(
            if by_water.contains(self.cell)
                && !by_water.contains(self.better)
                && is_most(cut[0], cut[1])
            {
                Mistake::Crowded
            } else if depth == 0 && better_depth > 0 && is_most(on_board[1], on_board[0]) {
                Mistake::Edge
            } else {
                Mistake::FewerWays
            },
        )
    }
}
