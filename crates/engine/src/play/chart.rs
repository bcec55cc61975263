use super::Position;
use crate::{
    board::{Cell, Cells, Ship},
    rules::{Fleet, Layout, Spacing},
};

/// The answer to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    /// A hit that leaves the ship afloat, and so names no ship.
    Hit,
    Sunk(Ship),
}

impl Outcome {
    /// A sinking shot is a hit too.
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }
}

/// What a chart shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Untried,
    Miss,
    /// Water that took no shot: it touches a sunk ship while ships keep apart.
    Clear,
    Hit,
    Sunk,
}

/// What a shooter knows of the enemy's board. It is made of answers alone, and holds no layout.
///
/// ```
/// use engine::{Chart, Fleet, Mark, Outcome, Spacing};
///
/// let at = |name: &str| name.parse().unwrap();
/// let mut chart = Chart::new(Fleet::Quick, Spacing::Apart);
/// chart.note(at("A1"), Outcome::Hit);
/// chart.note(at("B1"), Outcome::Sunk("A1-B1".parse().unwrap()));
/// assert_eq!(chart.mark(at("C2")), Mark::Clear);
/// assert_eq!(chart.position().afloat(), [4, 3, 3]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    fleet: Fleet,
    spacing: Spacing,
    misses: Cells,
    hits: Cells,
    sunk_cells: Cells,
    /// The sunk ships, and the water that has been marked around them.
    claimed: Cells,
    sunk: Vec<Ship>,
}

impl Chart {
    pub fn new(fleet: Fleet, spacing: Spacing) -> Self {
        Self {
            fleet,
            spacing,
            misses: Cells::NONE,
            hits: Cells::NONE,
            sunk_cells: Cells::NONE,
            claimed: Cells::NONE,
            sunk: Vec::new(),
        }
    }

    /// A chart with a position's marks. Water around a sunk ship is taken to have been marked.
    pub fn of(position: &Position) -> Self {
        let mut chart = Self::new(position.fleet(), position.spacing());
        for &ship in position.sunk() {
            chart.note(ship.origin(), Outcome::Sunk(ship));
        }
        (chart.misses, chart.hits) = (position.water() - chart.claimed, position.hits());
        chart
    }

    /// Writes down the answer to a shot.
    pub fn note(&mut self, cell: Cell, outcome: Outcome) {
        self.note_without_water(cell, outcome);
        self.claimed = self.spacing.claim(self.sunk_cells);
    }

    /// The same in the middle of a salvo, whose other cells may lie beside a ship that it sinks.
    pub(super) fn note_without_water(&mut self, cell: Cell, outcome: Outcome) {
        match outcome {
            Outcome::Miss => self.misses |= cell.into(),
            Outcome::Hit => self.hits |= cell.into(),
            Outcome::Sunk(ship) => {
                self.hits = self.hits - ship.cells();
                self.sunk_cells |= ship.cells();
                self.claimed |= ship.cells();
                self.sunk.push(ship);
            }
        }
    }

    /// Rubs out the mark in a cell, or the whole of the sunk ship there.
    pub fn erase(&mut self, cell: Cell) {
        self.sunk.retain(|ship| !ship.cells().contains(cell));
        self.sunk_cells = self.sunk.iter().copied().collect();
        self.claimed = self.spacing.claim(self.sunk_cells);
        (self.misses, self.hits) = (self.misses - cell.into(), self.hits - cell.into());
    }

    /// The same with a sunk ship, in place of whatever its cells showed.
    pub fn with_wreck(&self, ship: Ship) -> Self {
        let mut chart = self.clone();
        ship.cells().iter().for_each(|cell| chart.erase(cell));
        chart.note(ship.origin(), Outcome::Sunk(ship));
        chart
    }

    /// The ships that a shot at this cell may have sunk, the longest first: runs of hits through
    /// it, of a length that is afloat. While ships keep apart, that can only be a whole run.
    pub fn sinkable(&self, cell: Cell) -> Vec<Ship> {
        let (struck, mut lengths) = (self.hits | cell.into(), self.afloat());
        lengths.dedup();
        let ships = (lengths.into_iter()).flat_map(|length| Ship::placements(self.fleet, length));
        let is_whole = |ship: Cells| {
            let ends = ship.left_and_right() | ship.above_and_below();
            self.spacing == Spacing::Touching || !ends.meets(struck - ship)
        };
        let is_sunk = |ship: Cells| ship.contains(cell) && struck.covers(ship) && is_whole(ship);
        ships.filter(|ship| is_sunk(ship.cells())).collect()
    }

    /// A cell, and the hits that it is joined to, side by side.
    pub(super) fn run_through(&self, cell: Cell) -> Cells {
        let grow = |&joined: &Cells| {
            let more = (joined.left_and_right() | joined.above_and_below()) & self.hits;
            (!joined.covers(more)).then_some(joined | more)
        };
        std::iter::successors(Some(cell.into()), grow).collect()
    }

    /// A chart of the same board, with no marks.
    pub(super) fn blank(&self) -> Self {
        Self::new(self.fleet, self.spacing)
    }

    pub fn fleet(&self) -> Fleet {
        self.fleet
    }

    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        if self.misses.contains(cell) {
            Mark::Miss
        } else if self.hits.contains(cell) {
            Mark::Hit
        } else if self.sunk_cells.contains(cell) {
            Mark::Sunk
        } else if self.claimed.contains(cell) {
            Mark::Clear
        } else {
            Mark::Untried
        }
    }

    /// The cells that show a mark.
    pub fn cells(&self, mark: Mark) -> Cells {
        match mark {
            Mark::Untried => self.untried(),
            Mark::Miss => self.misses,
            Mark::Clear => (self.claimed & self.fleet.board()) - self.misses - self.sunk_cells,
            Mark::Hit => self.hits,
            Mark::Sunk => self.sunk_cells,
        }
    }

    /// The lengths of the ships afloat, longest first.
    pub fn afloat(&self) -> Vec<u8> {
        let mut afloat = self.fleet.lengths().to_vec();
        for ship in &self.sunk {
            if let Some(index) = afloat.iter().position(|&length| length == ship.length()) {
                afloat.remove(index);
            }
        }
        afloat
    }

    /// The cells that can be fired at.
    pub fn untried(&self) -> Cells {
        self.fleet.board() - self.misses - self.hits - self.claimed
    }

    /// The untried cells through which not even the shortest ship afloat can pass.
    pub fn dimmed(&self) -> Cells {
        let Some(&shortest) = self.afloat().last() else {
            return Cells::NONE;
        };
        let open = self.untried() | self.hits;
        self.untried() - open.in_runs_of(shortest)
    }

    /// The sunk ships, in the order in which they sank.
    pub fn sunk(&self) -> &[Ship] {
        &self.sunk
    }

    /// Whether a fleet of several ships is down to its last.
    pub fn has_one_ship_left(&self) -> bool {
        !self.sunk.is_empty() && self.sunk.len() + 1 == self.fleet.lengths().len()
    }

    /// Whether the whole fleet is sunk.
    pub fn is_finished(&self) -> bool {
        self.sunk.len() == self.fleet.lengths().len()
    }

    /// The chart with its history rubbed out: all that the computer is given.
    pub fn position(&self) -> Position {
        self.try_position()
            .expect("a chart holds a legal fleet's answers")
    }

    /// Writes down an answer that comes from an unseen fleet, unless it plainly can't be true.
    pub(super) fn with_answer(mut self, cell: Cell, outcome: Outcome) -> Option<Self> {
        let is_beside_wreck = self.claimed.contains(cell);
        let suits_the_marks = match outcome {
            Outcome::Miss => true,
            Outcome::Hit => !is_beside_wreck,
            Outcome::Sunk(ship) => ship.cells() - self.hits == cell.into(),
        };
        if !suits_the_marks {
            return None;
        }
        self.note(cell, outcome);
        self.is_plausible().then_some(self)
    }

    /// Whether the marks keep the rules, and leave the ships afloat enough cells.
    pub(super) fn is_plausible(&self) -> bool {
        let Some(position) = self.try_position() else {
            return false;
        };
        let ships = position.afloat().len() as u32;
        let decks: u32 = position.afloat().iter().copied().map(u32::from).sum();
        // Each ship afloat has an untried cell, so the shooter is never left without a shot.
        let hits = self.hits.len();
        hits + ships <= decks && decks <= hits + self.untried().len()
    }

    /// `None` if marks that were made by hand break the rules.
    pub fn try_position(&self) -> Option<Position> {
        self.as_marked()?.checked().ok()
    }

    /// The same, although its ships may touch.
    pub(crate) fn as_marked(&self) -> Option<Position> {
        Position::of_marks(self.fleet, self.spacing, self.misses, self.hits, &self.sunk).ok()
    }
}

impl Layout {
    /// The defender's answer to a shot at an untried cell of the shooter's chart.
    pub fn answer(&self, chart: &Chart, cell: Cell) -> Outcome {
        match self.ship_at(cell).map(|index| self.ships()[index]) {
            None => Outcome::Miss,
            Some(ship) if (chart.hits | cell.into()).covers(ship.cells()) => Outcome::Sunk(ship),
            Some(_) => Outcome::Hit,
        }
    }
}
