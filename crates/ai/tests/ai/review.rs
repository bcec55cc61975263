use std::collections::HashMap;

use ai::{Appraisal, Attempt, Cost, Grade, Luck, Mistake, Par, Player, Slip, Tip, Verdict};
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
    // Best play misses twice in the three ways, and B8 can start it as well as the sure C8.
    assert_eq!(appraisal.best(), cells("B8 C8 D8"));
    let marks = ["A8", "F6"].map(|name| (appraisal.grade(at(name)), appraisal.cost(at(name))));
    assert_eq!(
        marks,
        [(Grade::Inaccurate, Cost(33)), (Grade::Wasted, Cost(100))]
    );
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
    assert_eq!(appraisal.first_choice(), Some(at("C1")));
}

#[test]
fn skill_ignores_the_result_and_luck_ignores_the_choice() {
    let (position, appraisal) = (&strip(), &ai::appraise(&strip()).unwrap());
    // Three decks, and two misses in three games.
    let start = Par::of(position, &[1]).unwrap();
    assert!((start.mean - 3.67).abs() < 0.06, "{start:?}");
    let verdict = |name, outcome: Outcome| {
        let (cell, mut after) = (at(name), Chart::of(position));
        after.note(cell, outcome);
        let attempt = Attempt {
            position,
            appraisal,
            cell,
            hit: outcome.is_hit(),
        };
        ai::verdict(
            &[attempt],
            Some([start, Par::of(&after.position(), &[1]).unwrap()]),
        )
    };
    let saved = |verdict: &Verdict| verdict.luck.unwrap().shots;
    let (lucky, unlucky) = (verdict("A8", Outcome::Hit), verdict("A8", Outcome::Miss));
    assert_eq!((lucky.skill, lucky.cost), (unlucky.skill, 3));
    assert_eq!([&lucky, &unlucky].map(saved), [10, -5]);

    let (sure, wasted) = (verdict("C8", Outcome::Hit), verdict("F6", Outcome::Miss));
    assert_eq!([&sure, &wasted].map(saved), [0, 0]);
    assert_eq!(
        (sure.skill, sure.cost, sure.slips, sure.tip),
        (100, 0, vec![], None)
    );
    assert_eq!(
        (wasted.skill, wasted.cost, wasted.slips, wasted.tip),
        (
            57,
            10,
            vec![Slip {
                place: 0,
                mistake: Mistake::Wasted,
                cost: Cost(100)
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
fn slow_skill_rises_with_the_player_and_costs_add_up_to_the_shots_that_it_loses() {
    const GAMES: u64 = 400;
    let start = Par::of(&empty_board(&dealt("quick apart", 0)), &[1]).unwrap();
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
                ai::verdict(&attempts.collect::<Vec<_>>(), Some([start, Par::default()]))
            })
            .collect();
        let mean = |score: fn(&Verdict, Luck) -> f64| {
            let scores = verdicts.iter().map(|it| score(it, it.luck.unwrap()));
            scores.sum::<f64>() / GAMES as f64
        };
        let (skill, cost) = (
            mean(|it, _| it.skill.into()),
            mean(|it, _| it.cost.into()) / 10.0,
        );
        let (rank, luck) = (
            mean(|_, it| it.rank.into()),
            mean(|_, it| it.shots.into()) / 10.0,
        );
        println!("{player:?}: skill {skill:.1}, cost {cost:.1}, luck {luck:.1} shots or {rank:.0}");
        // Luck is what the costs leave unexplained, so wrong costs would show here.
        assert!(luck.abs() < 1.0, "{player:?}: luck {luck}");
        skills.push(skill);
    }
    assert!(
        skills.is_sorted_by(|worse, better| worse + 10.0 < *better),
        "{skills:?}"
    );
    // Near the end, the exact search finds a better shot than the coach's now and then.
    assert!(skills[3] > 98.5, "{skills:?}");
}
