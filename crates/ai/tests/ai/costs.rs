//! What a shot costs: exactly near the end, and by paired playouts before.

use ai::{Cost, Grade, Player, Remark};
use engine::*;

use crate::support::*;

/// The classic board, with these marks.
fn marked(hits: &str, sunk: &str) -> Position {
    let mut chart = Chart::new(Fleet::Classic, Spacing::Apart);
    cells(hits)
        .iter()
        .for_each(|cell| chart.note(cell, Outcome::Hit));
    for ship in sunk.split_whitespace().flat_map(str::parse::<Ship>) {
        chart.note(ship.origin(), Outcome::Sunk(ship));
    }
    chart.position()
}

#[test]
fn a_toss_that_must_be_made_anyway_is_free_while_other_ships_are_afloat() {
    // The ship of five must cross J5, and then either J1 or J6.
    let position = marked("J2 J3 J4", "A1-D1");
    let appraisal = ai::appraise(&position).unwrap();
    assert!(!appraisal.is_exact());
    // J1 is a little likelier than J6: the ship leaves the others more room there.
    let costs = ["J1", "J5", "J6"].map(|name| appraisal.cost(at(name)));
    assert_eq!(costs, [Cost(0), Cost(0), Cost(6)]);
    assert_eq!(
        appraisal.remark(&position, at("J1")),
        Remark::SureHitWaits(at("J5"))
    );
}

#[test]
fn a_hit_ship_can_wait_for_a_good_search_shot_but_not_for_a_poor_one() {
    let position = marked("B2", "");
    let appraisal = ai::appraise(&position).unwrap();
    assert_eq!(appraisal.remark(&position, at("H8")), Remark::WoundedWaits);
    assert!(appraisal.grade(at("A4")).is_mistake());
}

#[test]
fn boats_that_may_touch_make_every_order_as_good() {
    let layout = dealt("10x10:1,1,1,1 touching", 0);
    for (position, _) in play(&layout, at_random(0)).iter().step_by(9) {
        assert_eq!(
            ai::appraise(position).unwrap().best(),
            position.untried(),
            "{position}"
        );
    }
}

#[test]
fn a_position_of_sixteen_layouts_is_solved_whatever_its_rules() {
    let mut solved = 0;
    for layout in (0..40).map(|seed| any_layout(8, seed)) {
        for (position, _) in play(&layout, by(Player::Midshipman)).iter().rev().take(8) {
            if ai::count(position, ai::Megabytes::USUAL).unwrap().layouts <= 16 {
                assert!(ai::appraise(position).unwrap().is_exact(), "{position}");
                solved += 1;
            }
        }
    }
    assert!(solved > 150, "{solved}");
}

#[test]
fn no_shot_costs_more_than_its_chance_to_miss() {
    for (fleet, spacing) in rule_sets() {
        for (position, _) in play(&Layout::dealt(fleet, spacing, 1), by(Player::Cadet)) {
            let appraisal = ai::appraise(&position).unwrap();
            for cell in position.untried().iter() {
                let most = 100 - appraisal.odds().chance(cell) / 100;
                assert!(
                    appraisal.cost(cell) <= Cost(most as u8),
                    "{cell} in {position}"
                );
            }
        }
    }
}

/// For each mark, what some of its shots cost by paired playouts, each with its standard error.
/// They are from positions that are too early to solve, in games of Юнга and Мичман.
fn played_out(games: u64, shots: usize, pairs: u32) -> [Vec<(f32, f32)>; 4] {
    let mut found = <[Vec<(Position, [Cell; 2])>; 4]>::default();
    let rules: Vec<_> = rule_sets().collect();
    for seed in 0..games {
        let (fleet, spacing) = rules[seed as usize / 2 % rules.len()];
        let player = [Player::Cadet, Player::Midshipman][seed as usize % 2];
        let shoot = |position: &Position| turn(player, seed as u32, 1, position).cells()?.first();
        for (position, cell) in play(&Layout::dealt(fleet, spacing, seed), |it| {
            shoot(it).unwrap()
        }) {
            let appraisal = ai::appraise(&position).unwrap();
            let alike = found.get_mut(appraisal.grade(cell) as usize);
            if let Some(alike) = alike.filter(|_| !appraisal.is_exact()) {
                alike.push((position, [cell, appraisal.first_choice().unwrap()]));
            }
        }
    }
    found.map(|all| {
        let some = all.iter().step_by(all.len().div_ceil(shots));
        some.map(|(position, cells)| ai::paired_cost(position, *cells, pairs).unwrap())
            .collect()
    })
}

fn check_marks(games: u64, shots: usize, pairs: u32) {
    let by_mark = played_out(games, shots, pairs);
    let means = (Grade::ALL.iter().zip(&by_mark)).map(|(grade, costs)| {
        let mean = costs.iter().map(|(cost, _)| cost).sum::<f32>() / costs.len() as f32;
        let real = costs
            .iter()
            .filter(|&&(cost, error)| cost > 2.0 * error)
            .count();
        println!(
            "{grade:?}: {} shots cost {mean:.2}, and {real} of them really",
            costs.len()
        );
        (mean, real * 100 / costs.len())
    });
    let means: Vec<_> = means.collect();
    assert!(
        means.is_sorted_by(|better, worse| better.0 + 0.05 < worse.0),
        "{means:?}"
    );
    assert!(means[Grade::Blunder as usize].1 >= 95, "{means:?}");
}

#[test]
fn slow_each_worse_mark_costs_more_and_blunders_really_cost() {
    check_marks(36, 40, 2500);
}

#[test]
#[ignore = "takes minutes, and gives the figures of docs/review.md"]
fn each_worse_mark_costs_more_over_many_games() {
    check_marks(240, 300, 5000);
}
