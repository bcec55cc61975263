use ai::{Count, Odds};
use engine::*;

use crate::support::*;

#[test]
fn slow_the_empty_notebook_board_has_its_known_count() {
    for (spacing, layouts) in [
        (Spacing::Apart, 1_855_545_978_831_780),
        (Spacing::Touching, 1_328_786_533_779_290_712),
    ] {
        let empty = Chart::new(Fleet::Notebook, spacing).position();
        assert_eq!(
            ai::count(&empty, ai::Megabytes::USUAL).unwrap().layouts,
            layouts
        );
    }
}

fn enumerated(position: &Position) -> Count {
    let mut count = Count {
        layouts: 0,
        by_cell: [0; Cell::COUNT],
    };
    enumerate(position, &mut Vec::new(), &mut count);
    count
}

/// Tries every placement of every ship, and checks the rules at the end.
fn enumerate(position: &Position, ships: &mut Vec<Ship>, count: &mut Count) {
    let covered: Cells = ships.iter().copied().collect();
    let Some(&length) = position.afloat().get(ships.len()) else {
        if covered.covers(position.hits()) {
            count.layouts += 1;
            covered
                .iter()
                .for_each(|cell| count.by_cell[cell.index()] += 1);
        }
        return;
    };
    let free = (position.untried() | position.hits()) - position.spacing().claim(covered);
    for ship in Ship::placements(position.fleet(), length) {
        let is_in_order = ships
            .last()
            .is_none_or(|&last| last.length() != length || last < ship);
        if is_in_order && free.covers(ship.cells()) && !position.hits().covers(ship.cells()) {
            ships.push(ship);
            enumerate(position, ships, count);
            ships.pop();
        }
    }
}

#[test]
fn counts_equal_plain_enumeration_on_late_positions() {
    for (fleet, spacing) in rule_sets() {
        let most_untried = if fleet == Fleet::Notebook { 17 } else { 30 };
        for seed in 0..8 {
            let game = play(&Layout::dealt(fleet, spacing, seed), at_random(seed));
            let late = game
                .iter()
                .filter(|(position, _)| position.untried().len() <= most_untried);
            for (position, _) in late.step_by(5) {
                assert_eq!(
                    ai::count(position, ai::Megabytes::USUAL),
                    Ok(enumerated(position)),
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn counts_equal_plain_enumeration_under_any_rules() {
    for seed in 0..150 {
        let game = play(&any_layout(7, seed), at_random(seed));
        let late = game
            .iter()
            .filter(|(position, _)| position.untried().len() <= 14);
        for (position, _) in late.step_by(5) {
            assert_eq!(
                ai::count(position, ai::Megabytes::USUAL),
                Ok(enumerated(position)),
                "{position}"
            );
        }
    }
}

#[test]
fn odds_are_exact_or_else_close_and_marked_as_estimates() {
    let mut estimates = 0;
    for (fleet, spacing) in rule_sets() {
        let game = play(&Layout::dealt(fleet, spacing, 1), at_random(1));
        for (position, _) in game.iter().skip(12).step_by(6) {
            let (count, appraisal) = (
                ai::count(position, ai::Megabytes::USUAL).unwrap(),
                ai::appraise(position).unwrap(),
            );
            let odds = appraisal.odds();
            assert!(odds.is_exact() || fleet == Fleet::Notebook);
            estimates += u32::from(!odds.is_exact());
            for cell in position.untried().iter() {
                let truth = count.by_cell[cell.index()] as f64 / count.layouts as f64;
                let error = f64::from(odds.chance(cell)) / f64::from(Odds::CERTAIN) - truth;
                assert!(
                    error.abs() < if odds.is_exact() { 0.00011 } else { 0.06 },
                    "{cell} in {position}"
                );
                assert!(odds.chance(cell) > 0 || truth == 0.0);
            }
        }
    }
    assert!(estimates > 0);
}
