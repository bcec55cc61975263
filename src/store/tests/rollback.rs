//! What the first release has set aside during a rollback comes back.

use engine::{
    Cell, Firing, Fleet, Game, Layout, Ledger, Level, Opponent, Rules, Seats, Side, Spacing,
    Ticket, save,
};

use super::{COMPUTER, Memory, settle, shot};
use crate::store::Match;
use crate::{platform::storage::Storage, store::Store};

const WON: &str = include_str!("../../../crates/engine/tests/engine/samples/finished-v1.json");

fn fleet() -> Fleet {
    Fleet::custom(6, &[3, 2]).unwrap()
}

fn house_match(is_against_computer: bool) -> Game {
    let rules = Rules {
        fleet: fleet(),
        firing: Firing::Salvo,
        ..Rules::default()
    };
    let seats = if is_against_computer {
        Seats::against(COMPUTER)
    } else {
        Seats::shared(Side::P1, false)
    };
    Game::new(Ticket { id: 5, seed: 1 }, rules, seats)
}

/// The sample, won on a larger board.
fn house_win() -> Game {
    let text = (WON.replace(r#""sea_battle":1"#, r#""sea_battle":2"#))
        .replace(r#""quick""#, r#""9x9:4,3,3,2""#)
        .replace(r#""id":7"#, r#""id":6"#);
    save::read(&text).unwrap()
}

fn ledger_of(game: &Game) -> String {
    let mut ledger = Ledger::default();
    ledger.count(game);
    save::write(&ledger)
}

fn wins(store: Store) -> u32 {
    let ledger = store.archive.ledger();
    ledger.wins(&Opponent::Computer(Level::Cadet))[0]
}

#[test]
fn the_ledger_joins_the_one_that_took_its_place() {
    let (house, plain) = (house_win(), save::read(WON).unwrap());
    let (aside, later) = (ledger_of(&house), ledger_of(&plain));
    let memory = Memory::holding([("set-aside/ledger/1", &*aside), ("ledger", &*later)]);
    memory.allow_writes(0);
    memory.open();
    assert_eq!(memory.get("set-aside/ledger/1"), Some(aside));

    let memory = memory.reloaded();
    memory.open();
    assert_eq!(memory.get("set-aside/ledger/1"), None);
    let store = memory.reloaded().open();
    assert_eq!((wins(store), store.notices.current()), (2, None));
    let record = store.archive.ledger().record(Level::Cadet, house.rules());
    assert_eq!(record.unwrap().game, house.id());
}

#[test]
fn a_match_for_two_returns_beside_one_against_the_computer() {
    let (aside, other) = (save::write(&house_match(false)), WON.replace(" E6\"", "\""));
    let memory = Memory::holding([("set-aside/match/1", &*aside), ("match", &*other)]);
    memory.open();
    assert_eq!(
        [memory.get("match"), memory.get("match/2")],
        [other, aside].map(Some)
    );
}

#[test]
fn a_match_waits_until_its_slot_is_free() {
    let (aside, other) = (save::write(&house_match(true)), WON.replace(" E6\"", "\""));
    let memory = Memory::holding([("set-aside/match/1", &*aside), ("match", &*other)]);
    let store = memory.open();
    assert_eq!(memory.get("match"), Some(other));
    store.matches.slots[0]
        .act(shot(Cell::parse("E6").unwrap()))
        .unwrap();
    settle();

    let memory = memory.reloaded();
    let store = memory.open();
    assert_eq!(memory.get("match"), Some(aside));
    assert_eq!(store.matches.slots[0].with(Game::id), Some(5));
    assert_eq!((wins(store), store.archive.set_aside()), (1, String::new()));
}

#[test]
fn a_challenge_returns_to_its_own_slot() {
    let game = Game::challenge(7, Layout::dealt(fleet(), Spacing::Apart, 1));
    let memory = Memory::holding([("set-aside/hunt/1", &*save::write(&game))]);
    let store = memory.open();
    assert_eq!(store.received_challenge.peek(), Some(game));
    assert_eq!(
        (store.matches.slots[0].peek(), store.archive.set_aside()),
        (None, String::new())
    );
}

#[test]
fn a_finished_match_goes_to_the_history_and_is_counted_once() {
    let game = house_win();
    let (text, key) = (save::write(&game), format!("game/{}", game.id()));
    let (counted, empty) = (ledger_of(&game), save::write(&Ledger::default()));
    for rest in [
        vec![("ledger", &*empty)],
        vec![("ledger", &*empty), ("set-aside/ledger/2", &*counted)],
        vec![("ledger", &*counted), (&*key, &*text)],
    ] {
        let memory = Memory::holding([("set-aside/match/1", &*text)].into_iter().chain(rest));
        memory.open();
        settle();
        let store = memory.reloaded().open();
        assert_eq!((store.archive.ids(), wins(store)), (vec![game.id()], 1));
        assert_eq!(
            (store.matches.slots[0].peek(), store.archive.set_aside()),
            (None, String::new())
        );
    }
}

#[test]
fn what_is_damaged_or_still_too_new_stays_aside() {
    let remote = include_str!("../../../crates/engine/tests/engine/samples/waiting-v3.json");
    let memory = Memory::holding([
        ("set-aside/match/1", remote),
        ("set-aside/ledger/2", "{cut"),
    ]);
    let before = memory.values();
    let store = memory.open();
    settle();
    assert_eq!((store.notices.current(), memory.values()), (None, before));
}
