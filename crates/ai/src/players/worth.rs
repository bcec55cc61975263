//! What a shot is worth: its chance of a hit, and a bonus for what it does for the whole search.
//!
//! The game lasts until the last ship is found, and that is mostly the smallest. So the likeliest
//! cell is not always the best. Worth is a weighted sum of [`Terms`].

use engine::{Cell, Cells, Ship, Spacing};

use super::{
    search_set::search_set,
    spots::beside,
    terms::{NOTHING, Terms},
};
use crate::count::{Belief, Constraints, LENGTHS, ships_in};

pub(crate) type PerCell = [f32; Cell::COUNT];

/// The ships of one length that have not been hit.
struct Unfound {
    length: u8,
    placements: Vec<(Ship, f32)>,
    chances: PerCell,
    top_chance: f32,
    /// Roughly, the chance that the game will end with the search for one of these.
    urgency: f32,
}

/// The worth of a shot at each of the targets, and 0 elsewhere.
pub(crate) fn worth(
    constraints: &Constraints,
    belief: &Belief,
    targets: Cells,
    weights: Terms,
) -> PerCell {
    let unfound = unfound(constraints, belief);
    let mut terms = [NOTHING; Cell::COUNT];
    for group in &unfound {
        group.add_to(&mut terms, constraints);
    }
    for &(ship, chance) in belief
        .placements
        .iter()
        .filter(|(ship, _)| ship.cells().meets(constraints.hits))
    {
        let whole_decks = ship.cells() - constraints.hits;
        for cell in whole_decks.iter() {
            terms[cell.index()].wounding += chance;
            terms[cell.index()].sinking += if whole_decks.len() == 1 { chance } else { 0.0 };
        }
    }

    let in_set = search_set(
        &unfound
            .iter()
            .flat_map(Unfound::penalties)
            .collect::<Vec<_>>(),
    );
    let open = belief.reach(|_| true) - constraints.hits;
    let mut worth = [0.0; Cell::COUNT];
    for cell in targets.iter() {
        let own = terms[cell.index()];
        worth[cell.index()] = weights.weigh(Terms {
            openness: own.chance * (beside(cell.into()) & open).len() as f32 / 4.0,
            in_set_density: in_set[cell.index()] * own.density,
            in_set_chance: in_set[cell.index()] * own.chance,
            wounding_squared: own.wounding * own.wounding,
            ..own
        });
    }
    worth
}

fn unfound(constraints: &Constraints, belief: &Belief) -> Vec<Unfound> {
    /// A length that is all but sure to be the hit ship's is not searched for.
    const FEWEST_SHIPS: f32 = 1e-4;
    let (mut unfound, mut all_ships) = (Vec::with_capacity(LENGTHS), 0.0);
    // Boats that may touch are as likely anywhere, so only finding the others sooner can help.
    let ignores_boats =
        constraints.spacing == Spacing::Touching && constraints.lengths().any(|length| length > 1);
    for length in constraints
        .lengths()
        .filter(|&length| length > 1 || !ignores_boats)
    {
        let is_unfound = |(ship, _): &(Ship, f32)| {
            ship.length() == length && !ship.cells().meets(constraints.hits)
        };
        let unhit = Belief {
            placements: belief
                .placements
                .iter()
                .copied()
                .filter(is_unfound)
                .collect(),
        };
        let (ships, chances) = (
            unhit
                .placements
                .iter()
                .map(|(_, chance)| chance)
                .sum::<f32>(),
            unhit.by_cell(),
        );
        if ships > FEWEST_SHIPS {
            // The shots that one such ship takes to find: the inverse of its mean chance in a cell.
            let shots = ships * ships * f32::from(length)
                / chances.iter().map(|chance| chance * chance).sum::<f32>();
            all_ships += ships;
            unfound.push(Unfound {
                length,
                placements: unhit.placements,
                chances,
                top_chance: chances.into_iter().fold(0.0, f32::max),
                urgency: ships * shots,
            });
        }
    }
    let scale = f32::min(all_ships, 1.0) / unfound.iter().map(|group| group.urgency).sum::<f32>();
    unfound.iter_mut().for_each(|group| group.urgency *= scale);
    unfound
}

impl Unfound {
    fn add_to(&self, terms: &mut [Terms; Cell::COUNT], constraints: &Constraints) {
        for (terms, chance) in terms.iter_mut().zip(self.chances) {
            let density = chance / self.top_chance;
            terms.chance += chance;
            terms.density += self.urgency * density;
            terms.density_squared += self.urgency * density * density;
        }
        let clears = constraints.spacing == Spacing::Apart && ships_in(constraints.afloat) > 1;
        for &(ship, chance) in &self.placements {
            let cells = ship.cells();
            let densest = cells
                .iter()
                .map(|cell| self.chances[cell.index()])
                .fold(0.0, f32::max);
            let cleared = if clears {
                ((cells.with_surroundings() - cells) & constraints.open).len()
            } else {
                0
            };
            for cell in cells.iter() {
                terms[cell.index()].need += self.urgency * chance / densest;
                terms[cell.index()].clearing += chance * cleared as f32 / 10.0;
            }
        }
    }

    /// What the search set pays for leaving each placement uncrossed. No pattern helps to find a boat.
    fn penalties(&self) -> impl Iterator<Item = (Ship, f32)> {
        const LEAST_URGENCY: f32 = 0.06;
        const PENALTY_FOR_A_DECK: f32 = 6.0;
        let scale = PENALTY_FOR_A_DECK * f32::from(self.length) * self.urgency / self.top_chance;
        let placements = self
            .placements
            .iter()
            .filter(|_| self.length > 1 && self.urgency >= LEAST_URGENCY);
        placements.map(move |&(ship, chance)| (ship, chance * scale))
    }
}
