//! Salvos, and their review.

use ai::{Attempt, Grade, Player, Reason};
use engine::*;

use crate::support::*;

/// The ship of three lies in A5–E5, in three ways. Nothing fits in A3–B3.
fn strip() -> Position {
    drawn("5x5:3,2 apart", "22ooo ooooo ..ooo ooooo .....")
}

fn grades(position: &Position, names: &str) -> Vec<Grade> {
    let appraisals = ai::appraise_salvo(position, cells(names), None).unwrap();
    let shots = cells(names).iter().zip(appraisals);
    shots
        .map(|(cell, appraisal)| appraisal.grade(cell))
        .collect()
}

/// A shot's position, appraisal and cell, and whether it hit.
type Appraised = (Position, ai::Appraisal, Cell, bool);

fn appraised(layout: &Layout, player: Player, size: u32) -> Vec<Appraised> {
    let mut shots = Vec::new();
    for (position, salvo) in play_salvos(layout, player, 0, size) {
        for (cell, appraisal) in salvo
            .iter()
            .zip(ai::appraise_salvo(&position, salvo, None).unwrap())
        {
            shots.push((
                position.clone(),
                appraisal,
                cell,
                layout.cells().contains(cell),
            ));
        }
    }
    shots
}

fn attempts(shots: &[Appraised]) -> Vec<Attempt<'_>> {
    (shots.iter())
        .map(|(position, appraisal, cell, hit)| Attempt {
            position,
            appraisal,
            cell: *cell,
            hit: *hit,
        })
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
    // Five cells can hold the ship, so one of these two shots had nowhere better to go.
    let mut marks = grades(&strip(), "A3 B3 A5 B5 C5 D5");
    marks.retain(|&grade| grade != Grade::Best);
    assert_eq!(marks, [Grade::Wasted]);

    let appraisals = ai::appraise_salvo(&strip(), cells("A3 B3"), None).unwrap();
    let offered: Cells = appraisals
        .iter()
        .filter_map(ai::Appraisal::first_choice)
        .collect();
    assert!(offered.len() == 2 && offered.contains(at("C5")));
    assert_eq!(appraisals[0].choices(), strip().untried() - cells("B3"));
}

#[test]
fn a_shot_is_not_good_beside_a_better_one_with_over_twice_its_chance() {
    let mut good = 0;
    for layout in (0..2).map(|seed| dealt("notebook apart", seed)) {
        for (position, salvo) in play_salvos(&layout, Player::Midshipman, 0, 3) {
            let appraisals = ai::appraise_salvo(&position, salvo, None).unwrap();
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
        let game = |seed| appraised(&dealt("quick apart", seed), player, 4);
        ai::verdict(&attempts(&Vec::from_iter((0..30).flat_map(game))), None).skill
    });
    assert!(
        skills.is_sorted_by(|worse, better| worse + 10 < *better),
        "{skills:?}"
    );
    assert_eq!(skills[2], 100, "no salvo of the coach's is marked down");
}

/// Luck is what the costs leave unexplained, so wrong costs would show here.
#[test]
fn luck_in_salvos_is_small_on_average() {
    const GAMES: u64 = 100;
    let start = ai::Par::of(&empty_board(&dealt("quick apart", 0)), &[3]).unwrap();
    for player in [Player::Cadet, Player::Midshipman, Player::Coach] {
        let luck = |seed| {
            let shots = appraised(&dealt("quick apart", seed), player, 3);
            let verdict = ai::verdict(&attempts(&shots), Some([start, ai::Par::default()]));
            f64::from(verdict.luck.unwrap().shots) / 10.0
        };
        let mean = (0..GAMES).map(luck).sum::<f64>() / GAMES as f64;
        println!("{player:?}: skill aside, luck {mean:.1}");
        assert!(mean.abs() < 2.0, "{player:?}: {mean}");
    }
}
