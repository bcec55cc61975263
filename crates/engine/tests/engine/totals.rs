//! Totals are exact, whatever is merged, deleted or counted again.

use engine::*;
use rand::RngExt;

use crate::support::*;

const CADET_LEVEL: Opponent = Opponent::Computer(Level::Cadet);

fn game(id: u64) -> Game {
    finished(
        Game::new(
            Ticket { id, seed: id },
            Rules {
                fleet: "5x5:2,1".parse().unwrap(),
                ..Rules::default()
            },
            CADET,
        ),
        id,
    )
}

fn wins_of(ids: impl IntoIterator<Item = u64>) -> [u32; 2] {
    let winners: Vec<_> = ids.into_iter().map(|id| game(id).winner()).collect();
    Side::BOTH.map(|side| {
        winners
            .iter()
            .filter(|&&winner| winner == Some(side))
            .count() as u32
    })
}

/// A ledger of version 3 with these rows, beside the games that are still kept.
fn earlier(rows: &[(u64, [u32; 2])], kept: impl IntoIterator<Item = u64>) -> Ledger {
    let rows: Vec<_> = rows
        .iter()
        .map(|(device, wins)| format!(r#"[[{device},"cadet"],{wins:?}]"#))
        .collect();
    let text = format!(
        r#"{{"sea_battle":3,"data":{{"device":0,"latest":0,"totals":[{}],"records":[],"days":[]}}}}"#,
        rows.join(",")
    );
    let mut ledger: Ledger = save::read(&text).unwrap();
    ledger.match_earlier_totals(|| kept.into_iter().collect());
    ledger
}

#[test]
fn devices_that_play_lose_their_ledgers_and_merge_at_random_end_with_every_game_once() {
    for seed in 0..20 {
        let (mut rng, mut ledgers) = (rng(seed), vec![Ledger::default(); 3]);
        let mut files = vec![Ledger::default()];
        for id in 1..=40 {
            let device = rng.random_range(0..3);
            ledgers[device].count(&game(id));
            ledgers[device].count(&game(rng.random_range(1..=id)));
            files.push(save::read(&save::write(&ledgers[device])).unwrap());
            ledgers[rng.random_range(0..3)].merge(&files[rng.random_range(0..files.len())]);
            if rng.random_bool(0.1) {
                ledgers[device] = Ledger::default();
            }
        }
        files.iter().for_each(|file| ledgers[0].merge(file));
        assert_eq!(ledgers[0].wins(&CADET_LEVEL), wins_of(1..=40));
    }
}

#[test]
fn recounted_totals_of_an_earlier_release_add_up_with_another_devices_once() {
    let (recounted, mut other) = (
        earlier(&[(0, [65, 65])], 31..=40),
        earlier(&[(7, [2, 1])], 201..=203),
    );
    for _ in 0..2 {
        other.merge(&recounted);
        (31..=40).for_each(|id| other.count(&game(id)));
        assert_eq!(other.wins(&CADET_LEVEL), [67, 66]);
    }
}

#[test]
fn an_earlier_ledger_is_not_added_to_its_own_older_file_or_to_its_own_games() {
    let mut recounted = earlier(&[(0, [65, 65])], 31..=40);
    recounted.merge(&earlier(&[(7, [60, 60])], 1..=35));
    assert_eq!(recounted.wins(&CADET_LEVEL), [65, 65]);

    let mut rebuilt = Ledger::default();
    (1..=6).for_each(|id| rebuilt.count(&game(id)));
    rebuilt.merge(&earlier(&[(7, wins_of(1..=4))], 1..=4));
    assert_eq!(rebuilt.wins(&CADET_LEVEL), wins_of(1..=6));
}

#[test]
fn a_game_that_an_earlier_ledger_missed_is_found() {
    let mut ledger = earlier(&[(7, wins_of(1..=4))], 1..=5);
    (1..=5).for_each(|id| ledger.count(&game(id)));
    assert_eq!(ledger.wins(&CADET_LEVEL), wins_of(1..=5));
}

#[test]
fn a_first_result_breaks_no_record() {
    let rules = Rules {
        fleet: "5x5:2".parse().unwrap(),
        ..Rules::default()
    };
    let mut ledger = Ledger::default();
    let broken = [(1, "E5"), (2, "E5"), (3, "")].map(|(id, miss)| {
        let mut game = duel(id, rules, "A1-B1");
        if !miss.is_empty() {
            fire(&mut game, &format!("{miss} {miss}"));
        }
        fire(&mut game, "A1 B1");
        ledger.count(&game);
        ledger.has_broken_record(id)
    });
    assert_eq!(broken, [false, false, true]);

    let daily = finished(Game::daily(4, Day(1)), 4);
    ledger.count(&daily);
    assert!(!ledger.has_broken_record(4));
}

/// The entries of one that takes in these ledgers, each with its games, as an import does.
fn merged(devices: [&(Ledger, Vec<Game>); 3]) -> Vec<String> {
    let mut progress = Progress::default();
    for (ledger, games) in devices {
        progress.ledger.merge(ledger);
        games.iter().for_each(|game| progress.ledger.count(game));
    }
    progress.entries().collect()
}

#[test]
fn stamps_do_not_depend_on_the_order_in_which_devices_meet() {
    for seed in 0..10 {
        let (mut rng, mut devices) = (rng(seed), vec![(Ledger::default(), Vec::new()); 3]);
        for id in 1..=2 * u64::from(Stamp::VETERAN) {
            // The first has a stamp for its own count, which the other two reach only together.
            let device = [0, 1, 0, 2][id as usize % 4];
            let game = game(id * 1000 + rng.random_range(0..1000));
            devices[device].0.count(&game);
            devices[device].1.push(game);
        }
        let [a, b, c] = [0, 1, 2].map(|device| &devices[device]);
        for order in [[b, c, a], [c, a, b], [a, c, b]] {
            assert_eq!(merged(order), merged([a, b, c]), "{seed}");
        }
    }
}

#[test]
fn a_game_that_only_a_merge_shows_to_be_better_has_broken_no_record() {
    let rules = Rules {
        fleet: "5x5:2".parse().unwrap(),
        ..Rules::default()
    };
    let [a, b, c] =
        [(1, "E5 E5 E3 E3 A1 B1"), (2, "E5 E5 A1 B1"), (3, "A1 B1")].map(|(id, shots)| {
            let (mut game, mut ledger) = (duel(id, rules, "A1-B1"), Ledger::default());
            fire(&mut game, shots);
            ledger.count(&game);
            (ledger, vec![game])
        });
    assert_eq!(merged([&a, &b, &c]), merged([&c, &b, &a]));
}
