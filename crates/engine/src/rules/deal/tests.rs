//! Each way of proposing, against a plain list of all layouts.

use std::collections::HashMap;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::*;

/// Ships of equal length are interchangeable.
fn sorted(ships: &[Ship]) -> Vec<Ship> {
    let mut ships = ships.to_vec();
    ships.sort();
    ships
}

fn all_layouts(fleet: Fleet, spacing: Spacing) -> Vec<Vec<Ship>> {
    let mut layouts = vec![Vec::new()];
    for &length in fleet.lengths() {
        let mut longer = Vec::new();
        for ships in &layouts {
            let claimed = spacing.claim(ships.iter().copied().collect());
            let equal = ships.last().filter(|last: &&Ship| last.length() == length);
            longer.extend(
                Ship::placements(fleet, length)
                    .filter(|ship| !claimed.meets(ship.cells()) && Some(ship) > equal)
                    .map(|ship| [&ships[..], &[ship]].concat()),
            );
        }
        layouts = longer;
    }
    layouts
}

/// Deals each layout 30 times on average. All must come up, and χ² must be within four standard
/// deviations of its mean.
fn assert_uniform(fleet: &str, spacing: Spacing, lattice: Option<Lattice>) {
    const EACH: f64 = 30.0;
    let fleet: Fleet = fleet.parse().unwrap();
    let layouts = all_layouts(fleet, spacing);
    let mut dealer = Dealer::new(fleet, spacing);
    dealer.lattices = &[];
    dealer.sweep = lattice.map(|lattice| Sweep::new(&dealer.spots, lattice, fleet.size()));

    let mut rng = Pcg32::seed_from_u64(1);
    let mut counts = HashMap::new();
    for _ in 0..layouts.len() * EACH as usize {
        let ships = sorted(dealer.deal(&mut rng).ships());
        *counts.entry(ships).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), layouts.len(), "{fleet} {lattice:?}");
    let square = |ships: &Vec<Ship>| (counts[&sorted(ships)] - EACH).powi(2) / EACH;
    let chi_square: f64 = layouts.iter().map(square).sum();
    let freedom = (layouts.len() - 1) as f64;
    assert!(
        (chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
        "{fleet} {lattice:?}: χ² is {chi_square} with {freedom} degrees of freedom"
    );
}

#[test]
fn plain_proposals_are_uniform() {
    assert_uniform("5x5:3,3,2", Spacing::Apart, None);
    assert_uniform("5x5:5,4,4", Spacing::Touching, None);
}

#[test]
fn every_sweep_of_ships_apart_is_uniform() {
    for lattice in [Lattice::Blocks, Lattice::Rows, Lattice::Checkerboard] {
        for fleet in ["5x5:4,3,2,1", "5x5:3,2,2,2,1", "6x6:5,4,4,3"] {
            assert_uniform(fleet, Spacing::Apart, Some(lattice));
        }
    }
}

#[test]
fn slow_every_sweep_of_touching_ships_is_uniform_with_the_ships_that_it_leaves_out() {
    for lattice in [Lattice::Diagonals, Lattice::Checkerboard, Lattice::Whole] {
        for fleet in ["5x5:5,5,5,4,3,1", "5x5:5,5,4,4,2,2", "5x5:5,5,5,5,2,1,1"] {
            assert_uniform(fleet, Spacing::Touching, Some(lattice));
        }
    }
}
