//! Counts the arrangements in which no two ships take up the same watched cell, and draws from them
//! uniformly. They include every legal layout.

use rand::{Rng, RngExt};

use rustc_hash::FxHashMap;

use super::{Lattice, Spot};
use crate::{
    board::{Cells, Ship},
    rules::Fleet,
};

/// What is left: a bit for each ship to place, and above those one for each free watched cell, in
/// reading order. A lattice has at most 50 cells.
type State = u64;

const FIRST_CELL: u32 = Fleet::MOST_SHIPS as u32;
const SHIPS: State = (1 << FIRST_CELL) - 1;

pub(super) struct Sweep {
    start: State,
    /// By a watched cell's bit, the moves that have it as their first.
    moves: Vec<Vec<Move>>,
    /// By a set of ships, the fewest watched cells that they take up.
    needs: Vec<u32>,
    /// The cells that some ship takes up without the one before or after them.
    loners: State,
    ways: FxHashMap<State, u64>,
}

/// The spots of one length that take up the same watched cells.
struct Move {
    cells: State,
    /// The ships of that length.
    ships: State,
    spots: Vec<Spot>,
}

impl Move {
    /// Equal ships are placed in order, so that each arrangement is counted once.
    fn after(&self, state: State) -> Option<State> {
        let ships = state & self.ships;
        let first = ships & ships.wrapping_neg();
        (ships != 0 && self.cells & !state == 0).then_some(state ^ self.cells ^ first)
    }
}

impl Sweep {
    /// Takes the ships, longest first, up to the first that can slip between the watched cells.
    pub fn new(spots: &[Vec<Spot>], lattice: Lattice, size: u8) -> Self {
        let board: Cells = spots[0].iter().map(|spot| spot.room).collect();
        let watched = |room: Cells| {
            let cells = board.iter().filter(|&cell| lattice.contains(cell, size));
            (cells.zip(FIRST_CELL..)).fold(0, |bits, (cell, bit)| {
                bits | State::from(room.contains(cell)) << bit
            })
        };
        let mut sweep = Self {
            start: watched(board),
            moves: (0..State::BITS).map(|_| Vec::new()).collect(),
            needs: vec![0],
            loners: SHIPS,
            ways: FxHashMap::default(),
        };
        for equals in spots.chunk_by(|a, b| a[0].ship.length() == b[0].ship.length()) {
            let need = equals[0].iter().map(|spot| watched(spot.room).count_ones());
            let Some(need @ 1..) = need.min() else { break };
            let ships = ((1 << equals.len()) - 1) << sweep.ships();
            sweep.start |= ships;
            // Each ship doubles the sets.
            for _ in equals {
                for set in 0..sweep.needs.len() {
                    sweep.needs.push(sweep.needs[set] + need);
                }
            }
            for &spot in &equals[0] {
                sweep.add(watched(spot.room), ships, spot);
            }
        }
        sweep.start = sweep.tidy(sweep.start);
        sweep.count(sweep.start);
        sweep
    }

    fn add(&mut self, cells: State, ships: State, spot: Spot) {
        self.loners |= cells & !neighbours(cells);
        let moves = &mut self.moves[cells.trailing_zeros() as usize];
        match (moves.iter_mut()).find(|known| (known.cells, known.ships) == (cells, ships)) {
            Some(known) => known.spots.push(spot),
            None => moves.push(Move {
                cells,
                ships,
                spots: vec![spot],
            }),
        }
    }

    /// How many of the fleet's ships it places.
    pub fn ships(&self) -> usize {
        (self.start & SHIPS).count_ones() as usize
    }

    /// How many states it has counted.
    pub fn states(&self) -> u32 {
        self.ways.len() as u32
    }

    /// Drops the gaps that are too narrow for any ship, so that more states are the same.
    fn tidy(&self, state: State) -> State {
        state & (self.loners | neighbours(state))
    }

    /// The ways to finish from a state, if they are plain or already counted.
    fn known(&self, state: State) -> Option<u64> {
        match self.needs[(state & SHIPS) as usize] {
            0 => Some(1),
            need if need > (state >> FIRST_CELL).count_ones() => Some(0),
            _ => self.ways.get(&state).copied(),
        }
    }

    /// The first free cell stays empty, or is a ship's first.
    fn count(&mut self, state: State) -> u64 {
        let state = self.tidy(state);
        if let Some(ways) = self.known(state) {
            return ways;
        }
        let cell = first_cell(state);
        let mut ways = self.count(state ^ 1 << cell);
        for index in 0..self.moves[cell].len() {
            let step = &self.moves[cell][index];
            if let Some(next) = step.after(state) {
                ways += step.spots.len() as u64 * self.count(next);
            }
        }
        self.ways.insert(state, ways);
        ways
    }

    /// Places its ships as in a random arrangement, and returns the cells that they take up,
    /// unless two of them meet on a cell that it does not watch.
    pub fn propose(&self, ships: &mut [Ship], rng: &mut dyn Rng) -> Option<Cells> {
        let (mut state, mut taken) = (self.start, Cells::NONE);
        let mut rank = rng.random_range(0..self.known(state)?);
        'cells: while state & SHIPS != 0 {
            let cell = first_cell(state);
            for step in &self.moves[cell] {
                let Some(next) = step.after(state) else {
                    continue;
                };
                let ways = self.known(self.tidy(next))?;
                for spot in &step.spots {
                    if rank >= ways {
                        rank -= ways;
                    } else if taken.meets(spot.room) {
                        return None;
                    } else {
                        ships[(state ^ next).trailing_zeros() as usize] = spot.ship;
                        taken |= spot.room;
                        state = self.tidy(next);
                        continue 'cells;
                    }
                }
            }
            state = self.tidy(state ^ 1 << cell);
        }
        Some(taken)
    }
}

fn first_cell(state: State) -> usize {
    (state & !SHIPS).trailing_zeros() as usize
}

fn neighbours(state: State) -> State {
    (state & !SHIPS) << 1 | state >> 1
}
