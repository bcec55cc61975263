//! Salvos, and their review.

use ai::{Attempt, Grade, Player, Reason};
use engine::*;

use crate::support::*;

/// The ship of three lies in A5–E5, in three ways. Nothing fits in A3–B3.
fn strip() -> Position {
    drawn("5x5:3,2 apart", "22ooo ooooo ..ooo ooooo .....")
}

fn grades(position: &Position, names: &str) -> Vec<Grade> {
    let appraisals = ai::appraise_salvo(position, cells(names)).unwrap();
    let shots = cells(names).iter().zip(appraisals);
    shots
        .map(|(cell, appraisal)| appraisal.grade(cell))
        .collect()
}

#[test]
fn the_admirals_first_salvo_is_spread_over_the_board() {
    let empty = empty_board(&dealt("classic touching", 0));
    let salvo = turn(Player::Admiral, 0, 5, &empty).cells().unwrap();
    assert!(!salvo.meets(salvo.left_and_right() | salvo.above_and_below()));
}

#[test]
fn a_salvo_with_shots_to_spare_first_takes_every_cell_where_a_ship_can_be() {
    for player in [Player::Midshipman, Player::Admiral, Player::Coach] {
        let shots = turn(player, 0, 6, &strip()).explain().unwrap();
        let (spare, rest) = shots.split_first().unwrap();
        assert_eq!(spare.decision.reason, Reason::Spare, "{player:?}");
        let rest: Cells = rest.iter().map(|shot| shot.decision.cell).collect();
        assert_eq!(rest, cells("A5 B5 C5 D5 E5"), "{player:?}");
    }
}

#[test]
fn a_shot_that_had_nowhere_better_to_go_is_not_wasted() {
    assert_eq!(grades(&strip(), "A3 A5 B5 C5 D5 E5"), [Grade::Best; 6]);
    assert_eq!(grades(&strip(), "A3 C5"), [Grade::Wasted, Grade::Best]);
}

#[test]
fn a_good_cell_that_was_left_out_counts_against_one_shot() {
    // C5 is certain, and B5 and D5 are the next best.
    let mut marks = grades(&strip(), "B5 D5");
    marks.retain(|&grade| grade != Grade::Best);
    assert_eq!(marks.len(), 1);

    let appraisals = ai::appraise_salvo(&strip(), cells("A3 B3")).unwrap();
    let offered: Cells = appraisals
        .iter()
        .filter_map(ai::Appraisal::likeliest_best)
        .collect();
    assert!(offered.len() == 2 && offered.contains(at("C5")));
    assert_eq!(appraisals[0].choices(), strip().untried() - cells("B3"));
}

#[test]
fn a_shot_is_not_good_beside_a_better_one_with_over_twice_its_chance() {
    let mut good = 0;
    for layout in (0..2).map(|seed| dealt("notebook apart", seed)) {
        for (position, salvo) in play_salvos(&layout, Player::Midshipman, 0, 3) {
            let appraisals = ai::appraise_salvo(&position, salvo).unwrap();
            for (cell, appraisal) in salvo.iter().zip(appraisals) {
                if appraisal.grade(cell) != Grade::Good {
                    continue;
                }
                good += 1;
                let chance = |cell| appraisal.odds().chance(cell);
                let rivals = (appraisal.best().iter()).map(chance);
                let least = rivals.min().unwrap();
                assert!(chance(cell) * 2 >= least, "{cell} in {position}");
            }
        }
    }
    assert!(good > 5, "{good}");
}

#[test]
fn skill_in_salvos_rises_with_the_player() {
    let skills = [Player::Cadet, Player::Midshipman, Player::Coach].map(|player| {
        let mut shots = Vec::new();
        for layout in (0..30).map(|seed| dealt("quick apart", seed)) {
            for (position, salvo) in play_salvos(&layout, player, 0, 4) {
                let appraisals = ai::appraise_salvo(&position, salvo).unwrap();
                for (cell, appraisal) in salvo.iter().zip(appraisals) {
                    shots.push((
                        position.clone(),
                        appraisal,
                        cell,
                        layout.cells().contains(cell),
                    ));
                }
            }
        }
        let attempts = shots
            .iter()
            .map(|(position, appraisal, cell, hit)| Attempt {
                position,
                appraisal,
                cell: *cell,
                hit: *hit,
            });
        ai::verdict(&attempts.collect::<Vec<_>>()).skill
    });
    assert!(
        skills.is_sorted_by(|worse, better| worse + 10 < *better),
        "{skills:?}"
    );
    assert_eq!(skills[2], 100, "no salvo of the coach's is marked down");
}
