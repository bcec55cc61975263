//! What a shot is worth: its chance of a hit, and a bonus for what it does for the whole search.
//!
//! The game lasts until the last ship is found, and that is mostly the smallest. So the likeliest
//! cell is not always the best. Worth is a weighted sum of [`Terms`].

use engine::{Cell, Cells, Ship, Spacing};

use crate::{
    belief::Belief,
    berth::LENGTHS,
    plan::plan,
    puzzle::{Puzzle, ships_in},
    spots::beside,
    terms::{NOTHING, Terms},
};

type PerCell = [f32; Cell::COUNT];

/// The ships of one length that have not been hit.
struct Quarry {
    length: u8,
    berths: Vec<(Ship, f32)>,
    chances: PerCell,
    top_chance: f32,
    /// Roughly, the chance that the game will end with the search for one of these.
    urgency: f32,
}

/// The worth of a shot at each of the targets, and 0 elsewhere.
pub(crate) fn worth(puzzle: &Puzzle, belief: &Belief, targets: Cells) -> PerCell {
    let quarries = quarries(puzzle, belief);
    let mut terms = [NOTHING; Cell::COUNT];
    for quarry in &quarries {
        quarry.add_to(&mut terms, puzzle);
    }
    for &(ship, chance) in belief
        .berths
        .iter()
        .filter(|(ship, _)| ship.cells().meets(puzzle.hits))
    {
        let whole_decks = ship.cells() - puzzle.hits;
        for cell in whole_decks.iter() {
            terms[cell.index()].wounding += chance;
            terms[cell.index()].sinking += if whole_decks.len() == 1 { chance } else { 0.0 };
        }
    }

    let planned = plan(&quarries.iter().flat_map(Quarry::fines).collect::<Vec<_>>());
    let open = belief.reach(|_| true) - puzzle.hits;
    let weights = Terms::weights(puzzle);
    let mut worth = [0.0; Cell::COUNT];
    for cell in targets.iter() {
        let own = terms[cell.index()];
        worth[cell.index()] = weights.weigh(Terms {
            openness: own.chance * (beside(cell.into()) & open).len() as f32 / 4.0,
            planned_density: planned[cell.index()] * own.density,
            planned_chance: planned[cell.index()] * own.chance,
            wounding_squared: own.wounding * own.wounding,
            ..own
        });
    }
    worth
}

fn quarries(puzzle: &Puzzle, belief: &Belief) -> Vec<Quarry> {
    /// A length that is all but sure to be the hit ship's is not searched for.
    const FEWEST_SHIPS: f32 = 1e-4;
    let (mut quarries, mut all_ships) = (Vec::with_capacity(LENGTHS), 0.0);
    // Boats that may touch are as likely anywhere, so only finding the others sooner can help.
    let ignores_boats =
        puzzle.spacing == Spacing::Touching && puzzle.lengths().any(|length| length > 1);
    for length in puzzle
        .lengths()
        .filter(|&length| length > 1 || !ignores_boats)
    {
        let is_quarry =
            |(ship, _): &(Ship, f32)| ship.length() == length && !ship.cells().meets(puzzle.hits);
        let unhit = Belief {
            berths: belief.berths.iter().copied().filter(is_quarry).collect(),
        };
        let (ships, chances) = (
            unhit.berths.iter().map(|(_, chance)| chance).sum::<f32>(),
            unhit.by_cell(),
        );
        if ships > FEWEST_SHIPS {
            // The shots that one such ship takes to find: the inverse of its mean chance in a cell.
            let shots = ships * ships * f32::from(length)
                / chances.iter().map(|chance| chance * chance).sum::<f32>();
            all_ships += ships;
            quarries.push(Quarry {
                length,
                berths: unhit.berths,
                chances,
                top_chance: chances.into_iter().fold(0.0, f32::max),
                urgency: ships * shots,
            });
        }
    }
    let scale =
        f32::min(all_ships, 1.0) / quarries.iter().map(|quarry| quarry.urgency).sum::<f32>();
    quarries
        .iter_mut()
        .for_each(|quarry| quarry.urgency *= scale);
    quarries
}

impl Quarry {
    fn add_to(&self, terms: &mut [Terms; Cell::COUNT], puzzle: &Puzzle) {
        for (terms, chance) in terms.iter_mut().zip(self.chances) {
            let density = chance / self.top_chance;
            terms.chance += chance;
            terms.density += self.urgency * density;
            terms.density_squared += self.urgency * density * density;
        }
        let clears = puzzle.spacing == Spacing::Apart && ships_in(puzzle.afloat) > 1;
        for &(ship, chance) in &self.berths {
            let cells = ship.cells();
            let densest = cells
                .iter()
                .map(|cell| self.chances[cell.index()])
                .fold(0.0, f32::max);
            let cleared = if clears {
                ((cells.with_surroundings() - cells) & puzzle.open).len()
            } else {
                0
            };
            for cell in cells.iter() {
                terms[cell.index()].need += self.urgency * chance / densest;
                terms[cell.index()].clearing += chance * cleared as f32 / 10.0;
            }
        }
    }

    /// What the plan pays for leaving each berth uncrossed. No plan helps to find a boat.
    fn fines(&self) -> impl Iterator<Item = (Ship, f32)> {
        const LEAST_URGENCY: f32 = 0.06;
        const FINE_FOR_A_DECK: f32 = 6.0;
        let scale = FINE_FOR_A_DECK * f32::from(self.length) * self.urgency / self.top_chance;
        let berths = self
            .berths
            .iter()
            .filter(|_| self.length > 1 && self.urgency >= LEAST_URGENCY);
        berths.map(move |&(ship, chance)| (ship, chance * scale))
    }
}
