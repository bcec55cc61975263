//! The history file holds all that the player has made, and takes what room there is.

use engine::{
    Challenge, Draft, DuelId, Fleet, Opponent, Person, Rules, Seats, Setup, Spacing, Ticket,
};

use super::*;

const WON: &str = sample!("finished-v1.json");

/// A browser with these won games and no ledger.
fn with_games(ids: std::ops::Range<u64>) -> &'static Memory {
    let (memory, won) = (
        Memory::holding([]),
        save::read::<Game>(WON).unwrap().id().to_string(),
    );
    for id in ids {
        memory
            .set(&format!("game/{id}"), &WON.replace(&won, &id.to_string()))
            .unwrap();
    }
    memory
}

fn export(memory: &'static Memory) -> String {
    let store = memory.open();
    settle();
    save::write(&store.history())
}

fn fill(memory: &Memory) {
    *memory.quota.lock().unwrap() = Some(memory.values().values().map(String::len).sum());
}

fn wins(memory: &Memory) -> u32 {
    memory
        .reloaded()
        .open()
        .archive
        .ledger()
        .wins(&Opponent::Computer(Level::Cadet))[0]
}

#[test]
fn recounted_totals_outlive_their_games_and_add_up_with_another_devices() {
    let first = with_games(1..131);
    let store = first.open();
    store.delete_games(&Vec::from_iter(store.old_games(Store::GAMES_KEPT)));
    settle();
    let (file, second) = (export(first.reloaded()), with_games(201..204));
    for games in [100, 0] {
        assert_eq!(second.open().import(&file).unwrap().games, games);
        assert_eq!(wins(second), 133);
    }
}

#[test]
fn a_full_store_takes_its_own_file_and_another_takes_the_latest_games() {
    let full = with_games(1..301);
    let file = export(full);
    fill(full);
    assert_eq!(full.open().import(&file), Ok(Imported::default()));

    let other = with_games(401..404);
    *other.quota.lock().unwrap() = *full.quota.lock().unwrap();
    let store = other.open();
    let Imported {
        games, left_out, ..
    } = store.import(&file).unwrap();
    assert!(games > 150 && games + left_out == 300, "{games}");
    assert_eq!(store.archive.ids().last(), Some(&(left_out as u64 + 1)));
    assert_eq!(wins(other), 303);
    sink_the_daily_fleet(store);
    assert_eq!(store.notices.current(), None);
}

#[test]
fn with_no_room_even_for_the_totals_nothing_changes() {
    let memory = with_games(401..404);
    export(memory);
    fill(memory);
    let before = memory.values();
    assert_eq!(
        memory.open().import(sample!("history-with-training.json")),
        Err(ImportError::NoRoom)
    );
    settle();
    assert_eq!(memory.values(), before);
}

#[test]
fn an_import_that_fails_at_any_write_is_completed_by_the_next() {
    for file in [
        sample!("release-1/history.json"),
        sample!("history-with-training.json"),
    ] {
        for failing in 0..8 {
            let memory = Memory::holding([]);
            memory.allow_writes(failing);
            _ = memory.open().import(file);
            let memory = memory.reloaded();
            memory.open().import(file).unwrap();
            let store = memory.reloaded().open();
            assert_has_results_of(store, file);
            assert_eq!(store.import(file), Ok(Imported::default()));
        }
    }
}

fn placing(id: u64) -> Game {
    Game::new(
        Ticket { id, seed: id },
        Rules::default(),
        Seats::against(COMPUTER),
    )
}

#[test]
fn all_that_the_player_has_made_comes_along() {
    let (store, layout) = (Memory::holding([]).open(), Day(1).layout());
    store.matches.start(placing(7));
    let steps = [
        (&layout).into(),
        Setup::empty(Fleet::Classic, Spacing::Apart),
    ];
    store.drafts.keep(
        7,
        Some(Draft::placing(placing(7).placing().unwrap(), &steps)),
    );
    store
        .dailies
        .find_or_start(Day(3))
        .act(shot(Cell::A1))
        .unwrap();
    store
        .layouts
        .saved
        .edit(|saved| saved.add("", layout.clone()));
    store
        .challenges
        .edit(|all| all.put(Challenge::new(DuelId(5), layout.clone())));
    store.identity.edit(|it| it.0 = Some(Person(9)));
    store.settings.edit(|all| {
        all.own_name = "Аня".into();
        all.next.add_own_fleets(&["6x6:3,2".parse().unwrap()]);
    });

    let other = Memory::holding([]);
    other
        .open()
        .import(&store.history().to_plain_text())
        .unwrap();
    assert_eq!(other.reloaded().open().history(), store.history());
}

#[test]
fn a_match_in_progress_is_never_displaced_and_the_player_is_told() {
    let [here, there] = [7, 8].map(|id| {
        let store = Memory::holding([]).open();
        store.matches.start(placing(id));
        store
    });
    assert_eq!(
        here.import(&save::write(&there.history()))
            .unwrap()
            .displaced,
        1
    );
    assert_eq!(here.matches.latest_id(), Some(7));
}
