use engine::*;

use crate::support::*;

const SAMPLE: &str = include_str!("samples/practice-v1.json");
const DAY: Day = Day(20812);

#[test]
fn a_practice_is_saved_with_its_day() {
    let mut game = Game::practice(1, DAY);
    fire(&mut game, "A1");
    let saved = save::write(&game);
    assert!(saved.contains(r#""mode":{"practice":20812}"#), "{saved}");
    for text in [SAMPLE, &saved] {
        assert_eq!(save::read(text).as_ref(), Ok(&game));
        assert!(save::read::<Game>(&text.replace("20812", "20811")).is_err());
    }
}

#[test]
fn a_practice_is_reviewed_as_that_days_fleet_and_counts_for_nothing() {
    let [practice, daily] = [Game::practice, Game::daily].map(|start| finished(start(1, DAY), 5));
    assert_eq!(practice.record(), daily.record());
    let mut ledger = Ledger::default();
    ledger.count(&practice);
    assert_eq!(
        (ledger.daily(DAY), ledger.daily_record(), ledger.streak(DAY)),
        (None, None, 0)
    );
}
