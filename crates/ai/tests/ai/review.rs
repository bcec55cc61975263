use std::collections::HashMap;

use ai::{Appraisal, Attempt, Grade, Mistake, Player, Slip, Tip, Verdict};
use engine::*;

use crate::support::*;

/// The last ship has three cells. It lies in A8–E8 in three ways, and F6–G6 is too short for it.
fn strip() -> Position {
    drawn(
        "quick apart",
        "4444oooo
         oooooooo
         333o22oo
         oooooooo
         oooooooo
         ooooo..o
         oooooooo
         .....ooo",
    )
}

#[test]
fn the_marks_are_those_worked_out_on_paper() {
    let appraisal = ai::appraise(&strip()).unwrap();
    let chances = ["A8", "B8", "C8", "F6"].map(|name| appraisal.odds().chance(at(name)));
    assert_eq!(chances, [3333, 6667, 10_000, 0]);
    assert_eq!(appraisal.best(), cells("C8"));
    let grades = ["C8", "A8", "F6"].map(|name| appraisal.grade(at(name)));
    assert_eq!(grades, [Grade::Best, Grade::Blunder, Grade::Wasted]);
}

#[test]
fn a_cell_is_wasted_when_a_ship_there_would_leave_another_no_room() {
    // The ship of four can lie only on A1–D1, so the ship of two must be on H7–H8.
    let position = drawn(
        "quick apart",
        "....oooo
         .ooooooo
         oooooooo
         333o333o
         oooooooo
         oooooooo
         ooooooo.
         ooooooo.",
    );
    let appraisal = ai::appraise(&position).unwrap();
    assert_eq!(appraisal.grade(at("A2")), Grade::Wasted);
    assert_eq!(appraisal.best(), cells("A1 B1 C1 D1 H7 H8"));
}

#[test]
fn a_forced_cell_is_certain_even_among_estimates() {
    let rows = ["xx........"].into_iter().chain([".........."; 9]);
    let position = drawn("notebook apart", &rows.collect::<Vec<_>>().join(" "));
    let appraisal = ai::appraise(&position).unwrap();
    assert!(!appraisal.odds().is_exact());
    assert_eq!(appraisal.odds().chance(at("C1")), ai::Odds::CERTAIN);
    assert_eq!(appraisal.best(), cells("C1"));
}

#[test]
fn skill_ignores_the_result_and_luck_ignores_the_choice() {
    let (position, appraisal) = (&strip(), &ai::appraise(&strip()).unwrap());
    let verdict = |name, hit| {
        ai::verdict(&[Attempt {
            position,
            appraisal,
            cell: at(name),
            hit,
        }])
    };
    let (lucky, unlucky) = (verdict("A8", true), verdict("A8", false));
    assert_eq!(lucky.skill, unlucky.skill);
    // 1.41 deviations above the mean, and 0.71 below.
    assert_eq!([lucky.luck, unlucky.luck], [92, 24]);

    let (sure, wasted) = (verdict("C8", true), verdict("F6", false));
    assert_eq!(
        (sure.skill, sure.luck, sure.slips, sure.tip),
        (100, 50, vec![], None)
    );
    assert_eq!(
        (wasted.skill, wasted.luck, wasted.slips, wasted.tip),
        (
            0,
            50,
            vec![Slip {
                place: 0,
                mistake: Mistake::Wasted,
                loss: 10_000
            }],
            Some(Tip {
                mistake: Mistake::Wasted,
                shots: 1,
                example: 0
            })
        )
    );
}

/// Add `-- --nocapture` to see the figures of docs/review.md.
#[test]
fn slow_skill_rises_with_the_player_and_luck_centres_on_50() {
    const GAMES: u64 = 400;
    let mut appraisals: HashMap<Position, Appraisal> = HashMap::new();
    let mut skills = Vec::new();
    for player in [
        None,
        Some(Player::Cadet),
        Some(Player::Midshipman),
        Some(Player::Coach),
    ] {
        let verdicts: Vec<Verdict> = (0..GAMES)
            .map(|seed| {
                let layout = Layout::dealt(Fleet::Quick, Spacing::Apart, seed);
                let game = match player {
                    Some(player) => play(&layout, by(player)),
                    None => play(&layout, at_random(seed)),
                };
                for (position, _) in &game {
                    appraisals
                        .entry(position.clone())
                        .or_insert_with(|| ai::appraise(position).unwrap());
                }
                let attempts = game.iter().map(|(position, cell)| Attempt {
                    position,
                    appraisal: &appraisals[position],
                    cell: *cell,
                    hit: layout.cells().contains(*cell),
                });
                ai::verdict(&attempts.collect::<Vec<_>>())
            })
            .collect();
        let mean = |score: fn(&Verdict) -> u8| {
            verdicts
                .iter()
                .map(|verdict| f64::from(score(verdict)))
                .sum::<f64>()
                / GAMES as f64
        };
        let (skill, luck) = (mean(|verdict| verdict.skill), mean(|verdict| verdict.luck));
        println!("{player:?}: skill {skill:.1}, luck {luck:.1}");
        // Three standard errors.
        assert!((luck - 50.0).abs() < 4.5, "{player:?}: luck {luck}");
        skills.push(skill);
    }
    assert!(
        skills.is_sorted_by(|worse, better| worse + 10.0 < *better),
        "{skills:?}"
    );
    assert_eq!(skills[3], 100.0, "no shot of the coach's is marked down");
}
