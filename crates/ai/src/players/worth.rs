//! What a shot is worth: its chance of a hit, and a bonus for what it does for the whole search.
//!
//! The game lasts until the last ship is found, and that is mostly the smallest. So the likeliest
//! cell is not always the best. Worth is a weighted sum of [`Terms`].

use engine::{Cell, Cells, Ship, Spacing};

use super::{
    search_set::search_set,
    terms::{NOTHING, Terms},
};
use crate::count::{Belief, Constraints, Unfound, ships_in};

pub(crate) type PerCell = [f32; Cell::COUNT];

/// The search for the ships of one length.
struct Search {
    ships: Unfound,
    top_chance: f32,
    /// Roughly, the chance that the game will end with it.
    urgency: f32,
}

/// The worth of a shot at each of the targets, and 0 elsewhere.
pub(crate) fn worth(
    constraints: &Constraints,
    belief: &Belief,
    targets: Cells,
    weights: Terms,
) -> PerCell {
    let (terms, mut worth) = (terms(constraints, belief), [0.0; Cell::COUNT]);
    for index in targets.iter().map(Cell::index) {
        worth[index] = weights.weigh(terms[index]);
    }
    worth
}

/// The qualities of a shot at each cell.
pub(super) fn terms(constraints: &Constraints, belief: &Belief) -> [Terms; Cell::COUNT] {
    let searches = searches(constraints, belief);
    let mut terms = [NOTHING; Cell::COUNT];
    for search in &searches {
        search.add_to(&mut terms, constraints);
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
        &searches
            .iter()
            .flat_map(Search::penalties)
            .collect::<Vec<_>>(),
    );
    let open = belief.reach(|_| true) - constraints.hits;
    for cell in open.iter() {
        let own = terms[cell.index()];
        terms[cell.index()] = Terms {
            openness: own.chance * (Cells::from(cell).beside() & open).len() as f32 / 4.0,
            in_set_density: in_set[cell.index()] * own.density,
            in_set_chance: in_set[cell.index()] * own.chance,
            wounding_squared: own.wounding * own.wounding,
            ..own
        };
    }
    terms
}

fn searches(constraints: &Constraints, belief: &Belief) -> Vec<Search> {
    // Boats that may touch are as likely anywhere, so only finding the others sooner can help.
    let ignores_boats =
        constraints.spacing == Spacing::Touching && constraints.lengths().any(|length| length > 1);
    let mut unfound = belief.unfound(constraints);
    unfound.retain(|ships| ships.length > 1 || !ignores_boats);
    let urgency = |ships: &Unfound| ships.count * ships.shots;
    let all_ships: f32 = unfound.iter().map(|ships| ships.count).sum();
    let scale = f32::min(all_ships, 1.0) / unfound.iter().map(urgency).sum::<f32>();
    let search = |ships: Unfound| Search {
        top_chance: ships.chances.into_iter().fold(0.0, f32::max),
        urgency: urgency(&ships) * scale,
        ships,
    };
    unfound.into_iter().map(search).collect()
}

impl Search {
    fn add_to(&self, terms: &mut [Terms; Cell::COUNT], constraints: &Constraints) {
        for (terms, chance) in terms.iter_mut().zip(self.ships.chances) {
            let density = chance / self.top_chance;
            terms.chance += chance;
            terms.density += self.urgency * density;
            terms.density_squared += self.urgency * density * density;
        }
        let clears = constraints.spacing == Spacing::Apart && ships_in(constraints.afloat) > 1;
        for &(ship, chance) in &self.ships.placements {
            let cells = ship.cells();
            let densest = self.ships.densest(ship);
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
        let scale =
            PENALTY_FOR_A_DECK * f32::from(self.ships.length) * self.urgency / self.top_chance;
        let placements = self
            .ships
            .placements
            .iter()
            .filter(|_| self.ships.length > 1 && self.urgency >= LEAST_URGENCY);
        placements.map(move |&(ship, chance)| (ship, chance * scale))
    }
}
