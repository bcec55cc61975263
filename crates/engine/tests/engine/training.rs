use engine::*;

use crate::support::*;

const FILE: &str = include_str!("samples/history-with-training.json");

/// Positions that differ by one miss.
fn position(miss: u8) -> Position {
    let mut chart = Chart::new(Fleet::Classic, Spacing::Apart);
    chart.note(Cell::try_from(miss).unwrap(), Outcome::Miss);
    chart.position()
}

fn answer(id: u64, day: u16, miss: u8, is_right: bool) -> Answer {
    Answer::new(id, Day(day), Theme::Search, &position(miss), is_right)
}

#[test]
fn two_right_answers_raise_a_themes_level_and_one_wrong_one_lowers_it() {
    let mut training = Training::default();
    let levels = "++++++++-----++".chars().zip(0..).map(|(sign, miss)| {
        training.note(answer(1, 1, miss, sign == '+'));
        training.level(Theme::Search)
    });
    assert_eq!(
        levels.collect::<Vec<_>>(),
        [1, 2, 2, 3, 3, 4, 4, 4, 3, 2, 1, 0, 0, 0, 1]
    );
    assert_eq!(training.tally(Theme::Search), [10, 15]);
    assert_eq!(
        (training.level(Theme::Line), training.tally(Theme::Line)),
        (1, [0, 0])
    );
}

#[test]
fn a_failed_position_comes_back_on_each_later_day_until_it_is_solved() {
    let mut training = Training::default();
    let due = |training: &Training, day| -> Vec<Position> {
        training
            .due(Day(day))
            .into_iter()
            .map(|(_, position)| position.clone())
            .collect()
    };
    training.note(answer(1, 10, 0, false));
    training.note(answer(2, 10, 1, true));
    assert_eq!(due(&training, 10), []);
    assert_eq!(due(&training, 11), [position(0)]);
    training.note(answer(3, 11, 0, false));
    assert_eq!(due(&training, 11), []);
    assert_eq!(due(&training, 30), [position(0)]);
    // The clock has gone back, and this is still the latest answer.
    training.note(answer(1, 30, 0, true));
    assert_eq!(due(&training, 31), []);
    assert!(training.has_answered(&position(1)) && !training.has_answered(&position(2)));
}

#[test]
fn two_devices_pool_their_answers_in_either_order_and_once() {
    let (mut first, mut second) = (Training::default(), Training::default());
    first.note(answer(10, 1, 0, false));
    second.note(answer(20, 2, 0, true));
    first.note(answer(30, 3, 1, false));
    let before = first.clone();
    assert_eq!(
        [
            first.merge(&second),
            first.merge(&second),
            second.merge(&before)
        ],
        [1, 0, 2]
    );
    assert_eq!(first, second);
    assert_eq!(first.due(Day(4)), [(Theme::Search, &position(1))]);
    assert_eq!(save::read(&save::write(&first)), Ok(first));
}

#[test]
fn a_file_with_training_and_hints_reads_whole_and_an_altered_answer_is_refused() {
    let history: History = migrated(FILE);
    let answers =
        |file: &str| file.parse::<serde_json::Value>().unwrap()["data"]["training"].take();
    assert_eq!(answers(&save::write(&history)), answers(FILE));
    assert_eq!(history.progress.training.due(Day(u16::MAX)).len(), 1);
    assert!(history.games[0].record().unwrap().has_hints());
    for (from, to) in [
        ("apart o.", "apart .o"),
        ("\"search\"", "\"sea\""),
        ("[[10,", "[[90,"),
    ] {
        assert!(
            FILE.contains(from) && save::read::<History>(&FILE.replace(from, to)).is_err(),
            "{to}"
        );
    }
}

#[test]
fn an_exercise_that_is_answered_in_two_tabs_counts_once() {
    let mut training = Training::default();
    training.note(answer(1, 10, 0, false));
    training.note(answer(2, 10, 0, true));
    assert_eq!(training.tally(Theme::Search), [0, 1]);
}
