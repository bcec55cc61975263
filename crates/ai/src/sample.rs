//! Odds from layouts drawn at random.

use engine::{Cell, Cells, Position};

use crate::{Odds, dice::Dice, spots::berths};

const DRAWS: u32 = 1000;

/// Draws layouts ship by ship, covering the hits first, and weighs each by the choices it had.
pub(crate) fn odds(position: &Position) -> Odds {
    let berths: Vec<Vec<Cells>> = (position.afloat().iter())
        .map(|&length| {
            berths(position, length)
                .into_iter()
                .map(Cells::from)
                .collect()
        })
        .collect();
    let mut dice = Dice::of(position);
    let (mut total, mut weights) = (0.0, [0.0; Cell::COUNT]);
    for _ in 0..DRAWS {
        if let Some((cells, weight)) = draw(position, &berths, &mut dice) {
            total += weight;
            cells
                .iter()
                .for_each(|cell| weights[cell.index()] += weight);
        }
    }
    let reached: Cells = berths.iter().flatten().copied().collect();
    let mut chances = vec![0; Cell::COUNT];
    for cell in (reached - position.hits()).iter() {
        let chance = weights[cell.index()] / total * f64::from(Odds::CERTAIN);
        chances[cell.index()] = (chance as u16).clamp(1, Odds::CERTAIN - 1);
    }
    Odds {
        chances,
        exact: false,
    }
}

fn draw(position: &Position, berths: &[Vec<Cells>], dice: &mut Dice) -> Option<(Cells, f64)> {
    let mut left: Vec<usize> = (0..berths.len()).collect();
    let (mut cells, mut weight) = (Cells::NONE, 1.0);
    while !left.is_empty() {
        let claimed = position.spacing().claim(cells);
        let hit = (position.hits() - cells).first();
        let mut choices = Vec::new();
        for (slot, &ship) in left.iter().enumerate().take(hit.map_or(1, |_| left.len())) {
            let fits =
                |spot: &&Cells| !spot.meets(claimed) && hit.is_none_or(|hit| spot.contains(hit));
            choices.extend(berths[ship].iter().filter(fits).map(|&spot| (slot, spot)));
        }
        let &(slot, spot) = choices.get(dice.below(choices.len() as u32) as usize)?;
        weight *= choices.len() as f64;
        cells |= spot;
        left.remove(slot);
    }
    cells.covers(position.hits()).then_some((cells, weight))
}
