//! Exact odds the plain way, as the benchmark's baseline and as a second opinion.

use std::collections::HashMap;

use ai::Count;
use engine::{Cell, Cells, Position, Ship};

/// The cells from here on that earlier ships claim, and a bit for each ship placed.
type State = (Cells, u16);

/// Sweeps the cells forwards, keeping every state, and then backwards.
pub fn count(position: &Position) -> Count {
    let frame = Cells::from_bits(u128::MAX);
    let mut layers = vec![HashMap::from([((Cells::NONE, 0), 1)])];
    for cell in frame.iter() {
        let (starts, mut next) = (starts(position, cell), HashMap::new());
        for (&state, &ways) in &layers[cell.index()] {
            for (after, _) in moves(position, cell, &starts, state) {
                *next.entry(after).or_default() += ways;
            }
        }
        layers.push(next);
    }

    let mut by_cell = [0; Cell::COUNT];
    let all_placed = (1 << position.afloat().len()) - 1;
    let mut endings: HashMap<State, u64> = HashMap::from([((Cells::NONE, all_placed), 1)]);
    for cell in frame.iter().collect::<Vec<_>>().into_iter().rev() {
        let (starts, mut earlier) = (starts(position, cell), HashMap::new());
        for (&state, &ways) in &layers[cell.index()] {
            for (after, covered) in moves(position, cell, &starts, state) {
                let Some(&ways_out) = endings.get(&after) else {
                    continue;
                };
                *earlier.entry(state).or_default() += ways_out;
                covered
                    .iter()
                    .for_each(|cell| by_cell[cell.index()] += ways * ways_out);
            }
        }
        endings = earlier;
    }
    Count {
        layouts: endings.into_values().sum(),
        by_cell,
    }
}

/// The ships that can start at a cell: each one's place in the fleet, and its cells.
fn starts(position: &Position, origin: Cell) -> Vec<(usize, Cells)> {
    let hits = position.hits();
    let open = position.untried() | hits;
    let placements = |(index, &length)| {
        let here =
            Ship::placements(position.fleet(), length).filter(|ship| ship.origin() == origin);
        here.map(move |ship| (index, ship.cells()))
    };
    (position.afloat().iter().enumerate().flat_map(placements))
        .filter(|&(_, cells)| open.covers(cells) && !hits.covers(cells))
        .filter(|&(_, cells)| !position.spacing().claim(cells).meets(hits - cells))
        .collect()
}

/// Each state after a cell, with the cells of the ship that starts there.
fn moves(
    position: &Position,
    cell: Cell,
    starts: &[(usize, Cells)],
    (claimed, placed): State,
) -> impl Iterator<Item = (State, Cells)> {
    let ahead = Cells::from_bits(u128::MAX << (cell.index() + 1));
    let afloat = position.afloat();
    let is_placed = move |index: usize| placed >> index & 1 == 1;
    // Ships of equal length are placed in turn, so that each layout counts once.
    let is_next = move |index: usize| {
        !is_placed(index)
            && (index == 0 || afloat[index - 1] != afloat[index] || is_placed(index - 1))
    };
    let pass = (claimed.contains(cell) || !position.hits().contains(cell))
        .then_some(((claimed & ahead, placed), Cells::NONE));
    let ships = starts
        .iter()
        .filter(move |&&(index, cells)| is_next(index) && !claimed.meets(cells))
        .map(move |&(index, cells)| {
            (
                (
                    (claimed | position.spacing().claim(cells)) & ahead,
                    placed | 1 << index,
                ),
                cells,
            )
        });
    pass.into_iter().chain(ships)
}
