//! Fleets of the player's own.

use ai::{Odds, Player};
use engine::*;

use crate::support::*;

const AT_THE_LIMIT: [(&str, u64); 5] = [
    ("5x5:1,1,1,1,1,1,1,1,1 apart", 1),
    ("5x5:5,5,5,5,5 touching", 2),
    ("5x5:5,4,3 apart", 72),
    ("10x10:5,5,5,5,5,5,5,5 apart", 2_592),
    ("7x7:4,3,3,2,2,2,1,1,1,1 apart", 406_664),
];

#[test]
fn the_tightest_fleets_have_their_known_counts() {
    for (rules, layouts) in AT_THE_LIMIT {
        let empty = empty_board(&dealt(rules, 0));
        assert_eq!(
            ai::is_possible(&empty, ai::Megabytes::USUAL),
            Ok(true),
            "{rules}"
        );
        assert_eq!(
            ai::count(&empty, ai::Megabytes::USUAL).unwrap().layouts,
            layouts,
            "{rules}"
        );
    }
}

#[test]
fn every_player_sinks_any_fleet_by_single_shots_and_by_salvos() {
    let tight = AT_THE_LIMIT.map(|(rules, _)| dealt(rules, 1));
    for (seed, layout) in (0..).zip((0..24).map(|seed| any_layout(10, seed)).chain(tight)) {
        let ships = layout.ships().len() as u32;
        for &player in Player::ALL {
            let shots = if seed % 3 == 0 { 1 } else { ships };
            for (position, cells) in play_salvos(&layout, player, seed % 2, shots) {
                let corners = position.hits().diagonals();
                let had_to = cells.covers(position.untried() - corners);
                assert!(
                    !cells.meets(corners) || had_to || layout.spacing() == Spacing::Touching,
                    "{player:?} in {position}"
                );
            }
        }
    }
}

/// Lone draws find no layout in most of these positions, or too few to tell the odds by.
#[test]
fn slow_estimates_hold_on_tight_fleets_and_among_scattered_hits() {
    let mut estimates = 0;
    for (rules, shots, skipped) in [
        ("10x10:5,5,5,5,5,5,5,5 apart", 2, 0),
        ("9x9:4,4,4,4,4,4,2,2,2 apart", 2, 0),
        ("8x8:4,4,4,4,4,4,4,4,4,4 touching", 4, 0),
        ("10x10:5,4,4,3,3,3,2,2,2,2 touching", 10, 3),
    ] {
        let layout = dealt(rules, 2);
        let game = play_salvos(&layout, Player::Cadet, 0, shots);
        for (position, cells) in game.iter().skip(skipped).take(2) {
            let appraisals = ai::appraise_salvo(position, *cells, None).unwrap();
            let (odds, count) = (
                appraisals[0].odds(),
                ai::count(position, ai::Megabytes::USUAL).unwrap(),
            );
            estimates += u32::from(!odds.is_exact());
            for cell in position.untried().iter() {
                let truth = count.by_cell[cell.index()] as f64 / count.layouts as f64;
                let error = f64::from(odds.chance(cell)) / f64::from(Odds::CERTAIN) - truth;
                assert!(error.abs() < 0.12, "{error} at {cell} in {position}");
            }
        }
    }
    assert!(estimates >= 4, "{estimates}");
}

#[test]
fn the_coach_never_misses_a_fleet_with_one_layout() {
    let layout = dealt(AT_THE_LIMIT[0].0, 0);
    for player in [Player::Admiral, Player::Coach] {
        assert_eq!(play(&layout, by(player)).len(), 9);
    }
}
