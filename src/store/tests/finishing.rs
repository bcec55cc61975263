//! Finishing a match takes three writes. Whichever fail, it is neither lost nor counted twice.

use std::ops::Range;

use engine::{Day, Game, Level, Opponent, Ticket, save};

use super::{Memory, settle, shot};
use crate::{
    platform::storage::Storage,
    store::{Slot, Store},
};

const WON: &str = include_str!("../../../crates/engine/tests/engine/samples/finished-v1.json");

fn won() -> Game {
    save::read(WON).unwrap()
}

/// A storage in which the main match is one shot from being won.
fn before_the_last_shot() -> &'static Memory {
    Memory::holding([("match", WON.replace(" E6\"", "\"").as_str())])
}

fn fire_the_last_shot(store: Store) {
    store.matches.slots[0]
        .act(shot("E6".parse().unwrap()))
        .unwrap();
    settle();
}

fn sink_a_daily_fleet(slot: Slot) {
    for cell in Day(1).layout().cells().iter() {
        slot.act(shot(cell)).unwrap();
    }
    settle();
}

fn wins(store: Store) -> u32 {
    let ledger = store.archive.ledger();
    ledger.wins(&Opponent::Computer(Level::Cadet))[0]
}

/// One write alone, two in a row, and all from one on.
fn failures() -> impl Iterator<Item = Range<usize>> {
    (0..5).flat_map(|first| [first..first + 1, first..first + 2, first..usize::MAX])
}

/// Reloads, finishes the match if it is still waiting for that, and reloads again.
#[track_caller]
fn assert_counted_once(memory: &Memory, failing: &Range<usize>) {
    let memory = memory.reloaded();
    let store = memory.open();
    if store.matches.slots[0].with(|game| game.id() == won().id() && !game.is_finished())
        == Some(true)
    {
        assert_eq!(wins(store), 0, "{failing:?}");
        fire_the_last_shot(store);
    }
    settle();
    let store = memory.reloaded().open();
    assert_eq!(store.archive.game(won().id()), Some(won()), "{failing:?}");
    assert_eq!(wins(store), 1, "{failing:?}");
}

#[test]
fn a_reload_completes_it() {
    for failing in failures() {
        let memory = before_the_last_shot();
        let store = memory.open();
        memory.fail_writes(failing.clone());
        fire_the_last_shot(store);
        assert_eq!(wins(store), 1, "{failing:?}");
        assert_counted_once(memory, &failing);
    }
}

#[test]
fn neither_a_rematch_nor_another_result_gets_in_its_way() {
    for failing in failures() {
        let memory = before_the_last_shot();
        let store = memory.open();
        memory.fail_writes(failing.clone());
        fire_the_last_shot(store);
        store.matches.slots[0].set(won().rematch(Ticket { id: 9, seed: 1 }, 1, 0));
        settle();
        sink_a_daily_fleet(store.dailies.find_or_start(Day(1)));
        assert_eq!(wins(store), 1, "{failing:?}");
        assert_counted_once(memory, &failing);
    }
}

#[test]
fn it_is_saved_once_there_is_room_and_the_notice_goes() {
    for writes in 0..3 {
        let memory = before_the_last_shot();
        let store = memory.open();
        memory.allow_writes(writes);
        fire_the_last_shot(store);
        assert!(store.notices.has_unsaved());

        memory.fail_writes(0..0);
        store.retry_saving();
        settle();
        assert_eq!(store.notices.current(), None);
        let store = memory.reloaded().open();
        assert_eq!((wins(store), store.archive.ids().len()), (1, 1));
    }
}

#[test]
fn a_slot_that_missed_the_last_shot_takes_the_result_from_the_history() {
    let memory = before_the_last_shot();
    memory.set(&format!("game/{}", won().id()), WON).unwrap();
    let store = memory.open();
    assert_eq!(
        (store.matches.slots[0].peek(), wins(store)),
        (Some(won()), 1)
    );
}

#[test]
fn a_damaged_copy_is_restored_from_the_slot_and_not_counted_again() {
    let memory = before_the_last_shot();
    let store = memory.open();
    fire_the_last_shot(store);
    sink_a_daily_fleet(store.dailies.find_or_start(Day(1)));
    memory.set(&format!("game/{}", won().id()), "{cut").unwrap();
    assert_counted_once(memory, &(0..0));
}

#[test]
fn a_game_in_a_slot_is_not_offered_for_deleting() {
    let memory = before_the_last_shot();
    let store = memory.open();
    fire_the_last_shot(store);
    assert_eq!(store.old_games(0).next(), None);
    store.matches.slots[0].set(None);
    assert_eq!(Vec::from_iter(store.old_games(0)), [won().id()]);
}

#[test]
fn a_win_counts_though_another_tab_writes_the_ledger_without_it() {
    let other = WON
        .replace(&won().id().to_string(), "77")
        .replace(" E6\"", "\"");
    let tabs = [
        before_the_last_shot(),
        Memory::holding([("match", other.as_str())]),
    ];
    tabs.iter().for_each(|tab| fire_the_last_shot(tab.open()));
    // Each has written over its own view of storage, and the later write wins.
    for (key, value) in tabs[1].values() {
        tabs[0].set(&key, &value).unwrap();
    }
    let memory = tabs[0].reloaded();
    assert_eq!(wins(memory.open()), 2);
    memory.open().delete_games(&[won().id()]);
    settle();
    assert_eq!(wins(memory.reloaded().open()), 2);
}

#[test]
fn a_room_is_kept_until_its_result_is_in_the_history() {
    let text = include_str!("../../../crates/online/src/tests/room-v1.json");
    let id = save::read::<online::Room>(text).unwrap().id();
    let memory = Memory::holding([(format!("online/{id}").as_str(), text)]);
    let store = memory.open();
    let room = store.rooms.get(&id).unwrap();
    for (writes, rooms_left) in [(0, 1), (usize::MAX, 0)] {
        memory.allow_writes(writes);
        _ = room.change(|_| ());
        room.delete();
        assert_eq!(memory.names_in("online/").len(), rooms_left);
    }
    assert_eq!(memory.names_in("game/").len(), 1);
}
