//! An estimate of the count, from random walks down the puzzle's tree.

use engine::Ship;

use super::Census;
use crate::{
    berth::{LENGTHS, PerBerth},
    dice::Dice,
    puzzle::Puzzle,
};

/// Enough to come upon a layout unless the board is tight, and a tight board is quick to count.
const DRAWS_FOR_ONE: u32 = 1000;

pub(super) fn estimate(puzzle: &Puzzle, draws: u32) -> Census {
    let mut dice = Dice::of_puzzle(puzzle);
    let mut ships = Vec::new();
    // Whole numbers could overflow before they are divided.
    let (mut layouts, mut by_berth) = (0.0, PerBerth::<f64>::default());
    for _ in 0..draws {
        let weight = draw(puzzle, &mut dice, &mut ships).unwrap_or(0.0);
        layouts += weight;
        for &ship in &ships {
            by_berth[ship] += weight;
        }
    }
    let mean = |sum: f64| (sum / f64::from(draws) / puzzle.labellings() as f64).ceil() as u64;
    let mut census = Census {
        layouts: mean(layouts),
        is_estimate: true,
        ..Census::default()
    };
    for ship in puzzle.all_berths() {
        census.by_berth[ship] = mean(by_berth[ship]);
    }
    census
}

pub(super) fn finds_a_layout(puzzle: &Puzzle) -> bool {
    let mut dice = Dice::of_puzzle(puzzle);
    (0..DRAWS_FOR_ONE).any(|_| draw(puzzle, &mut dice, &mut Vec::new()).is_some())
}

/// Draws a layout into `ships`. It stands for as many as the product of the choices that it had.
fn draw(puzzle: &Puzzle, dice: &mut Dice, ships: &mut Vec<Ship>) -> Option<f64> {
    let (mut draft, mut weight) = (puzzle.start(), 1.0);
    let mut choices = Vec::with_capacity(2 * LENGTHS);
    ships.clear();
    while !draft.is_complete() {
        choices.clear();
        choices.extend(
            puzzle
                .choices(draft)
                .map(|berths| (berths, berths.origins.len())),
        );
        let count = choices.iter().map(|(_, count)| count).sum();
        let mut index = dice.below(count);
        let (berths, _) = choices.iter().find(|&&(_, count)| {
            let is_here = index < count;
            index -= if is_here { 0 } else { count };
            is_here
        })?;
        let ship = berths.nth(index)?;
        weight *= f64::from(count);
        draft = puzzle.place(draft, ship);
        ships.push(ship);
    }
    Some(weight * draft.labellings as f64)
}
