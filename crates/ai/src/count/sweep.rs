//! The exact count of many ships: sweeps the cells forwards, then backwards.
//!
//! The state before a cell is the cells ahead that earlier ships claim, and the ships left. Only
//! the states at the start of each row are kept; the way back works out the others again.

use engine::{Cell, Cells, Ship, Spacing};
use rustc_hash::FxHashMap;

use super::{
    area::{area, ship_area},
    budget::Budget,
    constraints::Constraints,
    counts::{Counts, TooLarge},
};

/// The low bits of a state count the ships left of each length. Two of each take the most: ten.
/// The claims start above them, with the current cell's.
const CLAIMS: u32 = 10;

/// The states before one cell, each with the ways to reach it, or on the way back, to finish it.
type Layer = FxHashMap<u64, u64>;

/// What can happen at one cell.
struct Step {
    index: usize,
    is_hit: bool,
    starts: Vec<Start>,
}

/// A ship whose origin is the current cell, as bits of a state.
struct Start {
    ship: Ship,
    cells: u64,
    claims: u64,
    /// The bits that count ships of its length, and the lowest of them.
    alike: u64,
    one: u64,
}

/// Gives up once it would hold more states than the budget has.
pub(super) fn count(constraints: &Constraints, budget: Budget) -> Result<Counts, TooLarge> {
    let (steps, most_states) = (steps(constraints), budget.states);
    let needs = budget.is_for_crowds.then(|| Needs::of(constraints));
    let advance = |layers: &mut _, steps: &_, most| advance(layers, steps, most, needs.as_ref());
    let rows = steps.chunks(Cell::SIDE.into());
    let fleet = (1..)
        .zip(constraints.afloat)
        .map(|(length, count)| u64::from(count) << count_shift(constraints, length));
    let mut layers = vec![Layer::from_iter([(fleet.sum(), 1)])];
    for row in rows.clone() {
        advance(&mut layers, row, most_states)?;
        layers.drain(layers.len() - row.len()..layers.len() - 1);
    }
    let mut counts = Counts {
        layouts: layers
            .pop()
            .and_then(|last| last.get(&0).copied())
            .unwrap_or(0),
        ..Counts::default()
    };

    let mut endings = Layer::from_iter([(0, 1)]);
    for row in rows.rev() {
        advance(
            &mut layers,
            &row[..row.len() - 1],
            most_states.saturating_sub(endings.len()),
        )?;
        for step in row.iter().rev() {
            let mut layer = layers.pop().expect("each step has its layer");
            for (&state, ways) in &mut layer {
                let ways_in = std::mem::take(ways);
                step.each_move(state, |ship, next| {
                    let ways_out = endings.get(&next).copied().unwrap_or(0);
                    *ways += ways_out;
                    if let Some(ship) = ship {
                        counts.by_placement[ship] += ways_in * ways_out;
                    }
                });
            }
            endings = layer;
        }
    }
    Ok(counts)
}

/// Adds the layer after each step, less any states whose needs can't be met.
fn advance(
    layers: &mut Vec<Layer>,
    steps: &[Step],
    most_states: usize,
    needs: Option<&Needs>,
) -> Result<(), TooLarge> {
    for step in steps {
        let room = most_states.saturating_sub(layers.iter().map(Layer::len).sum());
        let before = &layers[layers.len() - 1];
        let mut after = Layer::with_capacity_and_hasher(before.len().min(room), Default::default());
        for (&state, &ways) in before {
            if needs.is_some_and(|needs| !needs.can_be_met(state, step)) {
                continue;
            }
            step.each_move(state, |_, next| *after.entry(next).or_default() += ways);
            if after.len() > room {
                return Err(TooLarge);
            }
        }
        layers.push(after);
    }
    Ok(())
}

impl Step {
    /// Calls back with the ship that starts here, if any, and the state before the next cell.
    fn each_move(&self, state: u64, mut visit: impl FnMut(Option<Ship>, u64)) {
        let moved_on = |state: u64| state >> (CLAIMS + 1) << CLAIMS | state & ((1 << CLAIMS) - 1);
        // No placement lies beside a hit, so a claimed hit is a covered one.
        let is_claimed = state >> CLAIMS & 1 == 1;
        if is_claimed || !self.is_hit {
            visit(None, moved_on(state));
        }
        for start in self.starts.iter().filter(|_| !is_claimed) {
            if state & start.cells == 0 && state & start.alike != 0 {
                visit(
                    Some(start.ship),
                    moved_on((state | start.claims) - start.one),
                );
            }
        }
    }
}

/// The area that the ships left take.
struct Needs {
    spacing: Spacing,
    open: Cells,
    /// By the low bits of a state.
    areas: Vec<u32>,
}

impl Needs {
    fn of(constraints: &Constraints) -> Self {
        let of_ships = |ships: u32| {
            let of_length = |length| {
                let alike = ships % (1 << count_shift(constraints, length + 1));
                (alike >> count_shift(constraints, length)) * ship_area(constraints.spacing, length)
            };
            constraints.lengths().map(of_length).sum()
        };
        Self {
            spacing: constraints.spacing,
            open: constraints.all_placements().collect(),
            areas: (0..1 << count_shift(constraints, Ship::LONGEST + 1))
                .map(of_ships)
                .collect(),
        }
    }

    fn can_be_met(&self, state: u64, step: &Step) -> bool {
        let unclaimed = !u128::from(state >> CLAIMS) << step.index;
        let free = self.open & Cells::from_bits(unclaimed);
        self.areas[(state % (1 << CLAIMS)) as usize] <= area(self.spacing, free)
    }
}

fn steps(constraints: &Constraints) -> Vec<Step> {
    let mut steps: Vec<Step> = (0..Cell::COUNT)
        .map(|index| Step {
            index,
            is_hit: constraints.hits.bits() >> index & 1 == 1,
            starts: Vec::new(),
        })
        .collect();
    for ship in constraints.all_placements() {
        let origin = ship.origin().index();
        let ahead = |cells: Cells| ((cells.bits() >> origin) as u64) << CLAIMS;
        let one = 1 << count_shift(constraints, ship.length());
        steps[origin].starts.push(Start {
            ship,
            cells: ahead(ship.cells()),
            // A claim on water tells nothing, and would keep equal states apart.
            claims: ahead(constraints.spacing.claim(ship.cells()) & constraints.open),
            alike: (1 << count_shift(constraints, ship.length() + 1)) - one,
            one,
        });
    }
    steps
}

fn count_shift(constraints: &Constraints, length: u8) -> u32 {
    let shorter = constraints.afloat[..usize::from(length - 1)].iter();
    shorter.map(|ships| u8::BITS - ships.leading_zeros()).sum()
}
