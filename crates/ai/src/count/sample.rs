//! An estimate of the count, from random walks down the search tree.

use engine::Ship;

use super::{
    constraints::Constraints,
    counts::Counts,
    dice::Dice,
    placements::{LENGTHS, PerPlacement},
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
    let mean = |sum: f64| (sum / f64::from(draws) / constraints.labellings() as f64).ceil() as u64;
    let mut counts = Counts {
        layouts: mean(layouts),
        is_estimate: true,
        ..Counts::default()
    };
    for ship in constraints.all_placements() {
        counts.by_placement[ship] = mean(by_placement[ship]);
    }
    counts
}

pub(super) fn finds_a_layout(constraints: &Constraints) -> bool {
    let mut dice = Dice::of_constraints(constraints);
    (0..DRAWS_FOR_ONE).any(|_| draw(constraints, &mut dice, &mut Vec::new()).is_some())
}

/// Draws a layout into `ships`. It stands for as many as the product of the choices that it had.
fn draw(constraints: &Constraints, dice: &mut Dice, ships: &mut Vec<Ship>) -> Option<f64> {
    let (mut draft, mut weight) = (constraints.start(), 1.0);
    let mut choices = Vec::with_capacity(2 * LENGTHS);
    ships.clear();
    while !draft.is_complete() {
        choices.clear();
        choices.extend(
            constraints
                .choices(draft)
                .map(|placements| (placements, placements.origins.len())),
        );
        let count = choices.iter().map(|(_, count)| count).sum();
        let mut index = dice.below(count);
        let (placements, _) = choices.iter().find(|&&(_, count)| {
            let is_here = index < count;
            index -= if is_here { 0 } else { count };
            is_here
        })?;
        let ship = placements.nth(index)?;
        weight *= f64::from(count);
        draft = constraints.place(draft, ship);
        ships.push(ship);
    }
    Some(weight * draft.labellings as f64)
}
