//! A squadron's patrol: a level's rules, with the search put in the order of a route.

use engine::{Cells, Fleet, Gunner, Position, Route};

use super::{
    cadet,
    decision::{Explanation, Reason},
    midshipman,
    spots::targets,
};
use crate::count::{Constraints, Placements};

#[derive(Clone, Copy)]
pub(super) struct Patrol {
    pub gunner: Gunner,
    pub route: Route,
    pub plan: u32,
    pub fleet: Fleet,
    /// The decks that have been hit, on ships afloat or sunk.
    pub found: Cells,
}

pub(super) fn explain(
    gunner: Gunner,
    route: Route,
    position: &Position,
    plan: u32,
    shots: u32,
) -> Option<Vec<Explanation>> {
    let patrol = Patrol {
        gunner,
        route,
        plan,
        fleet: position.fleet(),
        found: position.found(),
    };
    let constraints = Constraints::of(position);
    let placements = (constraints.lengths()).flat_map(|length| constraints.by_heading(length));
    let rules = patrol.rules(placements, targets(position), position.hits(), shots);
    Explanation::drawn(&rules, position, plan, shots)
}

impl Patrol {
    /// The gunner's rules. One of the search becomes as many stages of the route as a salvo needs.
    pub fn rules(
        self,
        placements: impl Iterator<Item = Placements>,
        targets: Cells,
        hits: Cells,
        shots: u32,
    ) -> Vec<(Reason, Cells)> {
        let own = match self.gunner {
            Gunner::Stubborn => vec![(Reason::Random, targets)],
            Gunner::Cadet => cadet::rules(targets, hits).to_vec(),
            Gunner::Midshipman => midshipman::rules(placements, hits, self.plan).to_vec(),
        };
        let has_bearing = match self.route {
            Route::Anywhere => false,
            Route::Wake | Route::Afar => !self.found.is_empty(),
            _ => true,
        };
        let mut rules = Vec::new();
        for (reason, mut cells) in own {
            if !has_bearing || !matches!(reason, Reason::Random | Reason::Checkerboard) {
                rules.push((reason, cells));
                continue;
            }
            for _ in 0..shots {
                let stage = self
                    .route
                    .first_of(cells, self.fleet, self.found, self.plan);
                rules.push((Reason::Route(self.route), stage));
                cells = cells - stage;
            }
        }
        rules
    }
}
