//! A plan for each match.

use std::collections::HashSet;

use ai::Player;

use crate::support::*;

#[test]
fn a_plan_always_plays_alike_and_other_plans_open_otherwise() {
    let layout = dealt("quick apart", 1);
    for &player in Player::ALL {
        let game = |plan| play_salvos(&layout, player, plan, 1);
        assert_eq!(game(77), game(77));
        let opening = |plan| {
            game(plan)
                .iter()
                .take(10)
                .map(|&(_, cells)| cells)
                .collect::<Vec<_>>()
        };
        let openings: HashSet<_> = (0..30).map(opening).collect();
        assert!(openings.len() >= 27, "{player:?}: {}", openings.len());
    }
}

#[test]
fn no_plan_passes_over_a_certain_hit() {
    let position = drawn("5x5:4,2 apart", "xx... ..... ..... ..... .....");
    for plan in 0..50 {
        for player in [Player::Admiral, Player::Coach] {
            let fired = turn(player, plan, 1, &position).cells().unwrap();
            assert!(cells("C1 D1").covers(fired), "plan {plan}");
        }
    }
}
