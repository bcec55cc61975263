//! Dealing the tightest fleets.

use std::collections::HashSet;

use engine::*;

use crate::support::*;

#[test]
fn every_layout_of_a_fleet_at_the_limit_comes_up() {
    for (fleet, spacing, layouts) in [
        ("5x5:1,1,1,1,1,1,1,1,1", Spacing::Apart, 1),
        ("5x5:5,5,5,5,5", Spacing::Touching, 2),
        ("5x5:5,4,3", Spacing::Apart, 72),
        ("10x10:5,5,5,5,5,5,5,5", Spacing::Apart, 2592),
    ] {
        let (mut dealer, mut rng) = (Dealer::new(fleet.parse().unwrap(), spacing), rng(1));
        let mut seen = HashSet::new();
        for _ in 0..layouts * 15 {
            let mut ships = dealer.deal(&mut rng).ships().to_vec();
            ships.sort();
            seen.insert(ships);
        }
        assert_eq!(seen.len(), layouts, "{fleet}");
    }
}

#[test]
fn every_fleet_with_no_room_for_another_cell_is_dealt() {
    let mut dealt = 0;
    for fleet in every_fleet() {
        let grown = |index: usize| {
            let mut lengths = [fleet.lengths(), &[0]].concat();
            lengths[index] += 1;
            lengths.retain(|&length| length > 0);
            Fleet::custom(fleet.size(), &lengths).ok()
        };
        for &spacing in Spacing::ALL {
            let mut larger = (0..=fleet.lengths().len()).filter_map(grown);
            if fleet.fits(spacing) && !larger.any(|larger| larger.fits(spacing)) {
                let ships = Layout::dealt(fleet, spacing, 1).ships().to_vec();
                assert!(Layout::new(fleet, spacing, ships).is_ok());
                dealt += 1;
            }
        }
    }
    assert!(dealt > 300, "{dealt}");
}

#[test]
#[should_panic = "must fit"]
fn a_fleet_that_does_not_fit_is_never_waited_for() {
    Layout::dealt("5x5:5,5,5,1".parse().unwrap(), Spacing::Apart, 1);
}
