//! Which marks make a position impossible.

use engine::*;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use crate::{claims::has_a_layout, support::*};

fn conflict(line: &str) -> Option<String> {
    ai::conflict(&line.parse().unwrap()).map(|cells| cells.to_string())
}

#[test]
fn only_the_marks_that_matter_are_named() {
    for (line, marks) in [
        ("5x5:3,2 apart x..../.x.../...../...o./.....", Some("A1 B2")),
        ("5x5:3,2 touching x..../.x.../...../...o./.....", None),
        (
            "5x5:3,2 apart 22.../..x../...../...o./.....",
            Some("A1 B1 C2"),
        ),
        (
            "5x5:3,2 apart xxx../...../...../...o./.....",
            Some("A1 B1 C1"),
        ),
        (
            "5x5:3,2 apart 22.../...../333../...../....x",
            Some("A1 B1 A3 B3 C3 E5"),
        ),
        ("5x5:3,2 apart 22.../...../333../...../.....", None),
    ] {
        assert_eq!(conflict(line).as_deref(), marks, "{line}");
    }
}

/// The marks on these cells alone.
fn only(chart: &Chart, cells: Cells) -> Chart {
    let mut kept = chart.clone();
    (chart.fleet().board() - cells)
        .iter()
        .for_each(|cell| kept.erase(cell));
    kept
}

#[test]
fn the_named_marks_conflict_and_none_of_them_can_be_spared() {
    let (mut conflicts, mut possible) = (0, 0);
    for seed in 0..150 {
        let (layout, mut rng) = (any_layout(7, seed), Pcg32::seed_from_u64(seed));
        let game = play(&layout, at_random(seed));
        let mut chart = Chart::of(&game[rng.random_range(0..game.len())].0);
        for _ in 0..2 {
            let cell = chart.untried().iter().choose(&mut rng).unwrap_or(Cell::A1);
            chart.erase(cell);
            chart.note(cell, [Outcome::Miss, Outcome::Hit][rng.random_range(0..2)]);
        }
        let Some(marks) = ai::conflict(&chart) else {
            assert_ne!(has_a_layout(&chart), Some(false), "{chart}");
            possible += 1;
            continue;
        };
        let least = only(&chart, marks);
        assert_ne!(has_a_layout(&least), Some(true), "{marks} in {chart}");
        conflicts += usize::from(has_a_layout(&least) == Some(false));
        for cell in marks.iter() {
            let spared = only(&least, marks - cell.into());
            assert_ne!(
                has_a_layout(&spared),
                Some(false),
                "{cell} of {marks} in {chart}"
            );
        }
    }
    assert!(
        conflicts > 40 && possible > 20,
        "{conflicts} and {possible}"
    );
}
