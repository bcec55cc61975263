use ai::{Example, Mistake, Order, Remark};
use engine::*;

/// Those whose exercises are positions.
const THEMES: [Theme; 4] = [Theme::Search, Theme::AfterHit, Theme::Line, Theme::LastShip];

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
    for theme in THEMES {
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
            let count = ai::count(&position, ai::Megabytes::USUAL).unwrap();
            let appraisal = ai::appraise(&position).unwrap();
            let (right, wrong) = (appraisal.sound(), position.untried() - appraisal.sound());
            let tempting = wrong.iter().filter(|cell| count.by_cell[cell.index()] > 0);
            assert!((1..=6).contains(&right.len()), "{position}");
            assert!(tempting.count() >= right.len() as usize, "{position}");
            assert!(
                wrong.iter().all(|cell| appraisal.cost(cell).0 >= 25),
                "{position}"
            );
            let (hits, afloat) = (position.hits().len(), position.afloat().len());
            let belongs = match theme {
                Theme::Search => hits == 0 && afloat > 1,
                Theme::AfterHit => hits == 1,
                Theme::Line => hits > 1,
                Theme::LastShip => hits == 0 && afloat == 1,
                Theme::Hiding => false,
            };
            assert!(belongs, "{theme:?}: {position}");
        }
    }
}

#[test]
fn a_higher_level_has_closer_rivals() {
    for theme in THEMES {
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

#[test]
fn each_worked_example_shows_the_mistake_that_its_theme_warns_of() {
    let mistakes = [
        Mistake::Crowded,
        Mistake::WrongAxis,
        Mistake::LeftLine,
        Mistake::Crowded,
    ];
    for (theme, mistake) in THEMES.into_iter().zip(mistakes) {
        let Example { position, tempting } = Example::of(theme);
        let appraisal = ai::appraise(&position).unwrap();
        let remark = appraisal.remark(&position, tempting.unwrap());
        assert_eq!(
            remark,
            Remark::Mistake(mistake, appraisal.first_choice().unwrap())
        );
        assert_eq!(ai::theme_of(&position, &appraisal), theme);
    }
}
