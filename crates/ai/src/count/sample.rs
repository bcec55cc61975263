//! An estimate of the count, from random walks down the search tree.

use engine::Ship;

use super::{
    constraints::Constraints,
    counts::Counts,
    dice::Dice,
    placements::{LENGTHS, PerPlacement, Placements},
};

/// Enough to come upon a layout unless the board is tight, and a tight board is quick to count.
const DRAWS_FOR_ONE: u32 = 1000;

pub(super) fn estimate(constraints: &Constraints, draws: u32) -> Counts {
    let mut dice = Dice::of_constraints(constraints);
    let mut ships = Vec::new();
    // Whole numbers could overflow before they are divided.
    let (mut layouts, mut by_placement) = (0.0, PerPlacement::<f64>::default());
    for _ in 0..draws {
        let weight = draw(constraints, &mut dice, &mut ships).unwrap_or(0.0);
        layouts += weight;
        for &ship in &ships {
            by_placement[ship] += weight;
        }
    }
    let mean = |sum: f64| sum / f64::from(draws) / constraints.labellings() as f64;
    Counts::estimated(constraints, layouts, &by_placement, mean)
}

pub(super) fn finds_a_layout(constraints: &Constraints) -> bool {
    let mut dice = Dice::of_constraints(constraints);
    (0..DRAWS_FOR_ONE).any(|_| draw(constraints, &mut dice, &mut Vec::new()).is_some())
}

/// Draws a layout into `ships`. It stands for as many as the product of the choices that it had.
fn draw(constraints: &Constraints, dice: &mut Dice, ships: &mut Vec<Ship>) -> Option<f64> {
    let (mut draft, mut weight) = (constraints.start(), 1.0);
    ships.clear();
    while !draft.is_complete() {
        let (ship, count) = any_of(constraints.choices(draft), dice)?;
        weight *= f64::from(count);
        draft = constraints.place(draft, ship);
        ships.push(ship);
    }
    Some(weight * draft.labellings as f64)
}

/// One of the ships, each as likely, and how many there are.
pub(super) fn any_of(
    choices: impl Iterator<Item = Placements>,
    dice: &mut Dice,
) -> Option<(Ship, u32)> {
    let (mut sets, mut count) = ([None; 2 * LENGTHS], 0);
    for (slot, placements) in sets.iter_mut().zip(choices) {
        *slot = Some((placements, count));
        count += placements.origins.len();
    }
    let index = dice.below(count);
    let mut sets = sets.iter().map_while(Option::as_ref);
    let &(placements, first) =
        sets.find(|(placements, first)| index < first + placements.origins.len())?;
    Some((placements.nth(index - first)?, count))
}
