use engine::{save::ReadError, *};

use crate::support::*;

const FINISHED: &str = include_str!("samples/finished-v1.json");
const HISTORY: &str = include_str!("samples/history-v1.json");
const QUICK: Rules = Rules {
    fleet: Fleet::Quick,
    spacing: Spacing::Apart,
    firing: Firing::ExtraShot,
};

/// A win against the cadet after so many misses by each side.
fn win(id: u64, misses: usize) -> Game {
    let mut game = duel(id, QUICK, "A1-D1 A3-C3 H1-H3 D6-E6");
    for cell in ["A8", "B8", "C8"].into_iter().take(misses) {
        fire(&mut game, &format!("{cell} {cell}"));
    }
    fire(&mut game, "A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6");
    game
}

fn ledger_of(games: &[Game]) -> Ledger {
    let mut ledger = Ledger::default();
    games.iter().for_each(|game| ledger.count(game));
    ledger
}

#[test]
fn games_of_version_1_still_open() {
    assert_eq!(save::read(FINISHED), Ok(win(7, 2)));

    let placing: Game = save::read(include_str!("samples/placing-v1.json")).unwrap();
    assert_eq!(covered_for(&placing), Some(Side::P2));
    assert_eq!(
        (placing.names()[Side::P1].as_str(), placing.series()),
        ("Аня 🐙", BySide::new(2, 1))
    );
    assert!(placing.seats().is_on_table());
}

#[test]
fn a_history_of_version_1_still_opens() {
    let History {
        progress: Progress { ledger, .. },
        games,
        ..
    } = save::read(HISTORY).unwrap();
    assert_eq!(
        games.iter().map(Game::seats).collect::<Vec<_>>(),
        [
            CADET,
            FRIENDS,
            Game::daily(1, Day(20812)).seats(),
            Game::challenge(1, Day(1).layout()).seats()
        ]
    );
    assert!(ledger.has_figures_of(&ledger_of(&games)));
}

#[test]
fn a_bom_crlf_and_indentation_make_no_difference() {
    let value: serde_json::Value = serde_json::from_str(HISTORY).unwrap();
    let saved_on_windows = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    assert_eq!(
        save::read::<History>(&saved_on_windows).unwrap(),
        save::read(HISTORY).unwrap()
    );
}

#[test]
fn unreadable_texts_are_told_apart() {
    let read = |text: &str| save::read::<Game>(text).unwrap_err();
    assert_eq!(read(""), ReadError::NotJson { line: 1 });
    assert_eq!(read(&FINISHED[..80]), ReadError::NotJson { line: 1 });
    assert_eq!(read("[1, 2, 3]"), ReadError::Foreign);
    assert_eq!(read(r#"{"name": "another program"}"#), ReadError::Foreign);
    assert_eq!(
        read(r#"{"sea_battle": 5, "data": "of any shape"}"#),
        ReadError::Newer
    );
    assert_eq!(read(&" ".repeat(save::SIZE_LIMIT + 1)), ReadError::TooLarge);
}

#[test]
fn a_fault_in_a_file_is_told_with_its_place() {
    let file = format!("{:#}", HISTORY.parse::<serde_json::Value>().unwrap());
    let line_of = |part| file[..file.find(part).unwrap()].lines().count();
    let error =
        |sound, broken| save::read::<History>(&file.replacen(sound, broken, 1)).unwrap_err();
    let not_json = |line| ReadError::NotJson { line };
    assert_eq!(error("\"id\":", "\"id\""), not_json(line_of("\"id")));
    assert_eq!(error("null,", "null"), not_json(line_of("null,") + 1));
    assert_eq!(error("null,", "nul,"), not_json(line_of("null,")));
    let cut = &file[..file.find("cadet").unwrap()];
    assert_eq!(save::read::<History>(cut), Err(not_json(line_of("cadet"))));

    let wrong_type = format!(
        r#"invalid type: string "7", expected u64, at line {}"#,
        line_of("\"id")
    );
    assert_eq!(damage(error("\"id\": 7", "\"id\": \"7\"")), wrong_type);
    assert_eq!(
        damage(error("B4-B7", "B2-B5")),
        "two ships are too close, in game 2"
    );
    assert_eq!(
        damage(error("\"id\": 7", "\"id\": 18446744073709551615")),
        "the id is no possible date, in game 1"
    );
}

#[test]
fn a_save_that_breaks_the_rules_is_damaged() {
    for (sound, broken, cause) in [
        ("A3-C3", "A2-C2", "too close"),
        ("A3-C3", "A3-D3", "not those of the fleet"),
        ("B8 B8", "A8 B8", "A8 can't be fired at"),
        ("D6 E6\"", "D6 E6 H8\"", "another phase"),
        ("B8 B8", "Z0", "not a coordinate"),
        ("\"placing\":null", "\"placing\":\"p1\"", "another phase"),
        (
            r#"{"computer":{"level":"cadet","strategy":1}}"#,
            "\"challenge\"",
            "don't suit the seats",
        ),
    ] {
        let error = save::read::<Game>(&FINISHED.replace(sound, broken)).unwrap_err();
        let damage = damage(error);
        assert!(damage.contains(cause), "{broken}: {damage}");
    }
    let swapped = save::read::<History>(
        &HISTORY.replace(r#""days":["#, r#""days":[[20813,{"shots":50,"game":1}],"#),
    );
    assert_eq!(damage(swapped.unwrap_err()), "the totals are out of order");
    let cheated = save::read::<History>(&HISTORY.replace("\"shots\":14", "\"shots\":3"));
    assert_eq!(
        damage(cheated.unwrap_err()),
        "a record has an impossible number of shots"
    );
}

#[test]
fn a_record_is_the_fewest_shots_for_its_own_rules() {
    let ledger = ledger_of(&[win(1, 3), win(2, 1), win(3, 1), win(4, 2)]);
    assert_eq!(
        ledger.record(Level::Cadet, QUICK),
        Some(Score { shots: 13, game: 2 })
    );
    assert_eq!(
        ledger.record(
            Level::Cadet,
            Rules {
                spacing: Spacing::Touching,
                ..QUICK
            }
        ),
        None
    );
    assert_eq!(ledger.record(Level::Admiral, QUICK), None);
}

#[test]
fn a_game_that_ends_twice_counts_once() {
    assert_eq!(
        ledger_of(&[win(1, 0), win(1, 0)]).wins(&Opponent::Computer(Level::Cadet)),
        [1, 0]
    );
}

#[test]
fn merging_adds_devices_up_and_twice_changes_nothing() {
    let mut phone = ledger_of(&[win(1, 3), win(2, 2)]);
    let mut tablet = ledger_of(&[win(3, 1)]);
    tablet.merge(&phone);
    phone.count(&win(4, 3));
    phone.merge(&tablet);
    assert_eq!(phone.wins(&Opponent::Computer(Level::Cadet)), [4, 0]);
    assert_eq!(phone.record(Level::Cadet, QUICK).unwrap().shots, 13);

    let once = phone.clone();
    phone.merge(&tablet);
    phone.merge(&once);
    assert_eq!(phone, once);
}

#[test]
fn a_day_counts_once_and_a_streak_waits_for_today() {
    let hunt = |id, day| finished(Game::daily(id, Day(day)), id);
    let ledger = ledger_of(&[hunt(1, 7), hunt(2, 9), hunt(3, 10), hunt(4, 10)]);
    assert_eq!(ledger.daily(Day(10)).unwrap().game, 3);
    assert_eq!(
        [10, 11, 12].map(|today| ledger.streak(Day(today))),
        [2, 2, 0]
    );
}

#[test]
fn a_streak_keeps_the_days_after_today() {
    let ledger = ledger_of(&[9, 10].map(|day| finished(Game::daily(day.into(), Day(day)), 1)));
    assert_eq!([7, 8, 9].map(|today| ledger.streak(Day(today))), [0, 2, 2]);
}
