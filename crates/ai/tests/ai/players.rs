use ai::{Habit, Player, Reason};
use engine::*;

use crate::support::*;

#[test]
fn layouts_that_give_the_same_answers_get_the_same_shots() {
    let layouts = ["A1-D1 A3-C3 H1-H3 D6-E6", "A1-D1 A3-C3 H1-H3 A8-B8"]
        .map(|ships| Layout::parse(Fleet::Quick, Spacing::Apart, ships).unwrap());
    for &player in Player::ALL {
        let [first, second] = layouts.each_ref().map(|layout| play(layout, by(player)));
        let telling = first
            .iter()
            .position(|&(_, cell)| cells("D6 E6 A8 B8").contains(cell))
            .unwrap();
        assert!(telling > 0);
        assert_eq!(first[..=telling], second[..=telling], "{player:?}");
    }
}

#[test]
fn every_player_sinks_every_fleet_and_never_fires_at_known_water() {
    let misfits = [
        (
            Fleet::Classic,
            Spacing::Touching,
            "C3-G3 C4-F4 C5-E5 F5-H5 G4-H4",
        ),
        (
            Fleet::Classic,
            Spacing::Apart,
            "A1-A5 D5-G5 J8-J10 E8-E10 I2-J2",
        ),
        (
            Fleet::Notebook,
            Spacing::Touching,
            "A1-D1 A2-C2 D2-D4 A3-A4 B3-B4 C3-C4 E1 E2 E3 E4",
        ),
        (
            Fleet::Notebook,
            Spacing::Apart,
            "A1-A4 A6-A8 C1-C3 C5-C6 C8-C9 E1-E2 J1 J10 G6 A10",
        ),
    ];
    let misfits =
        misfits.map(|(fleet, spacing, ships)| Layout::parse(fleet, spacing, ships).unwrap());
    let dealt = rule_sets()
        .flat_map(|(fleet, spacing)| (0..2).map(move |seed| Layout::dealt(fleet, spacing, seed)));
    for layout in dealt.chain(misfits) {
        for &player in Player::ALL {
            for (position, cell) in play(&layout, by(player)) {
                let is_corner = position.hits().diagonals().contains(cell);
                assert!(
                    !is_corner || layout.spacing() == Spacing::Touching,
                    "{player:?}: {cell} in {position}"
                );
            }
        }
    }
}

#[test]
fn every_player_has_a_shot_after_anyone_elses() {
    for (fleet, spacing) in rule_sets() {
        let game = play(&Layout::dealt(fleet, spacing, 3), at_random(3));
        for (position, _) in game.iter().step_by(3) {
            for &player in Player::ALL {
                assert!(
                    position.untried().contains(by(player)(position)),
                    "{player:?} in {position}"
                );
            }
        }
    }
}

#[test]
fn the_admiral_notices_a_habit() {
    for (spacing, ships, habit) in [
        (
            Spacing::Apart,
            "A3-A7 C1-F1 J2-J4 D10-F10 J8-J9",
            Habit::Edges,
        ),
        (
            Spacing::Touching,
            "A1-E1 C2-F2 H1-H3 B4-D4 J3-J4",
            Habit::Side,
        ),
    ] {
        let layout = Layout::parse(Fleet::Classic, spacing, ships).unwrap();
        let game = play(&layout, by(Player::Admiral));
        let reason = |(position, _): &(Position, Cell)| {
            ai::choose(Player::Admiral, position).unwrap().reason
        };
        assert!(
            game.iter()
                .map(reason)
                .any(|reason| reason == Reason::Suspects(habit)),
            "{ships}"
        );
    }
}

#[test]
fn the_endgame_takes_the_middle_of_a_strip() {
    // The last ship, of two cells, has four placements in A8–E8. B8 and D8 cross them all; C8 is as
    // likely, but a miss there leaves two placements that no one shot crosses.
    let position = drawn(
        "quick apart",
        "4444oooo
         oooooooo
         333o333o
         oooooooo
         oooooooo
         oooooooo
         oooooooo
         .....ooo",
    );
    for player in [Player::Admiral, Player::Coach] {
        assert!(cells("B8 D8").contains(by(player)(&position)));
    }
}

/// Games are rechecked by the version that played them. If this fails, raise `ai::STRATEGY`, and
/// measure `typical_shots` and the figures of docs/computer.md again.
#[test]
fn the_shots_change_only_with_the_strategys_version() {
    let mut fingerprint = 0_u64;
    for (fleet, spacing) in rule_sets() {
        for &player in Player::ALL {
            for (_, cell) in play(&Layout::dealt(fleet, spacing, 9), by(player)) {
                fingerprint = with_cell(fingerprint, cell);
            }
        }
    }
    assert_eq!((ai::STRATEGY, fingerprint), (1, 10_040_626_638_002_104_810));
}

/// The same for custom fleets, salvos and plans.
#[test]
fn the_shots_under_house_rules_change_only_with_the_strategys_version() {
    let mut fingerprint = 0_u64;
    for (fleet, spacing, ships, plan, shots) in [
        (
            "classic",
            "touching",
            "C3-G3 C4-F4 A7-A9 F5-H5 J9-J10",
            5,
            1,
        ),
        (
            "notebook",
            "apart",
            "A1-A4 A6-A8 C1-C3 C5-C6 C8-C9 E1-E2 J1 J10 G6 A10",
            0,
            10,
        ),
        (
            "8x8:4,3,2,2,2,2,1",
            "touching",
            "A1-D1 A2-C2 D2-D3 G3-G4 B6-B7 E8-F8 H7",
            0,
            1,
        ),
        (
            "9x9:5,5,5,4,4,3,3,2",
            "apart",
            "A1-E1 A3-E3 A5-E5 A7-D7 A9-D9 G1-G3 I1-I3 H8-H9",
            9,
            3,
        ),
    ] {
        let spacing = spacing.parse().unwrap();
        let layout = Layout::parse(fleet.parse().unwrap(), spacing, ships).unwrap();
        for &player in Player::ALL {
            for (_, cells) in play_salvos(&layout, player, plan, shots) {
                fingerprint = cells.iter().fold(fingerprint, with_cell);
            }
        }
    }
    assert_eq!((ai::STRATEGY, fingerprint), (1, 4_047_743_475_707_748_587));
}

fn with_cell(fingerprint: u64, cell: Cell) -> u64 {
    fingerprint
        .wrapping_mul(101)
        .wrapping_add(cell.index() as u64)
}

#[test]
fn no_bonus_outweighs_twice_the_chance() {
    for player in [Player::Admiral, Player::Coach] {
        for (position, cell) in (0..20).flat_map(|seed| {
            play(
                &Layout::dealt(Fleet::Quick, Spacing::Apart, seed),
                by(player),
            )
        }) {
            let odds = ai::explain(player, &position).unwrap().odds.unwrap();
            let top = position
                .untried()
                .iter()
                .map(|cell| odds.chance(cell))
                .max()
                .unwrap();
            assert!(
                !position.hits().is_empty() || odds.chance(cell) * 2 >= top,
                "{cell} in {position}"
            );
        }
    }
}

/// Add `-- --nocapture` to see how many get only the general reason.
#[test]
fn slow_nearly_every_shot_of_the_admirals_has_a_reason_of_its_own() {
    let (mut general, mut all) = (0, 0);
    for (fleet, spacing) in rule_sets() {
        for seed in 0..6 {
            play(&Layout::dealt(fleet, spacing, seed), |position| {
                let decision = ai::choose(Player::Admiral, position).unwrap();
                general += usize::from(decision.reason == ai::Reason::WholeSearch);
                all += 1;
                decision.cell
            });
        }
    }
    println!("{general} of {all} have the general reason");
    assert!(general * 50 < all);
}
