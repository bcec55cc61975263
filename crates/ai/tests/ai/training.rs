use ai::Order;
use engine::*;

fn generated(fleet: Fleet, spacing: Spacing, theme: Theme, level: u8, seed: u32) -> Position {
    let board = Chart::new(fleet, spacing).position();
    ai::generate(&Order {
        theme,
        level,
        seed,
        board,
    })
    .unwrap()
}

#[test]
fn an_exercise_has_a_clear_answer_by_an_exact_count_and_belongs_to_its_theme() {
    for &theme in Theme::ALL {
        for seed in 0..20 {
            let (fleet, spacing) = (
                [Fleet::Quick, Fleet::Classic][seed / 10],
                Spacing::ALL[seed % 2],
            );
            let position = generated(
                fleet,
                spacing,
                theme,
                seed as u8 % Training::LEVELS,
                seed as u32,
            );
            let (count, best) = (
                ai::count(&position, ai::Megabytes::USUAL).unwrap(),
                ai::appraise(&position).unwrap().best(),
            );
            let layouts = |cells: Cells| cells.iter().map(|cell| count.by_cell[cell.index()]);
            let (least, runner_up) = (
                layouts(best).min().unwrap(),
                layouts(position.untried() - best).max().unwrap(),
            );
            assert!(
                best.len() <= 4 && runner_up * 100 <= least * 95,
                "{position}"
            );
            let (hits, afloat) = (position.hits().len(), position.afloat().len());
            let belongs = match theme {
                Theme::Search => hits == 0 && afloat > 1,
                Theme::AfterHit => hits == 1,
                Theme::Line => hits > 1,
                Theme::LastShip => hits == 0 && afloat == 1,
            };
            assert!(belongs, "{theme:?}: {position}");
        }
    }
}

#[test]
fn a_higher_level_has_closer_rivals() {
    for &theme in Theme::ALL {
        let difficulty = |level| {
            let exercises =
                (0..6).map(|seed| generated(Fleet::Quick, Spacing::Apart, theme, level, seed));
            exercises
                .map(|position| ai::appraise(&position).unwrap().difficulty())
                .sum::<u32>()
        };
        let by_level = [0, 2, 4].map(difficulty);
        assert!(
            by_level.is_sorted_by(|easier, harder| easier < harder),
            "{theme:?}: {by_level:?}"
        );
    }
}
