//! The store over a storage in memory. Two stores over one storage are two tabs.

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!(
            "../../../crates/engine/tests/engine/samples/",
            $name
        ))
    };
}

mod duels;
mod finishing;
mod importing;
mod matches;
pub mod memory;
mod releases;

use engine::{Action, Cell, Computer, Day, Game, History, Level, Refusal, Side, save};
use leptos::prelude::*;

use self::memory::{Memory, settle};
use super::*;
use crate::platform::storage::Storage;

const COMPUTER: Computer = Computer {
    foe: engine::Foe::Level(Level::Cadet),
    strategy: 1,
    plan: 0,
};

#[track_caller]
fn assert_has_results_of(store: Store, file: &str) {
    let [ours, theirs] =
        [&save::write(&store.history()), file].map(|text| History::from_text(text).unwrap());
    assert_eq!(
        (ours.games, ours.progress.training),
        (theirs.games, theirs.progress.training)
    );
    assert!(ours.progress.ledger.has_figures_of(&theirs.progress.ledger));
}

/// As an online room does with its result.
pub fn file(store: Store, filing: online::Filing) {
    store.archive.file(filing);
    settle();
}

fn daily() -> Game {
    Game::daily(5, Day(1))
}

fn daily_slot(store: Store) -> Slot {
    store.dailies.slots()[0]
}

fn shot(cell: Cell) -> Action {
    Action::Salvo {
        side: Side::P1,
        cells: cell.into(),
    }
}

fn sink_the_daily_fleet(store: Store) {
    daily_slot(store).set(Some(daily()));
    for cell in Day(1).layout().cells().iter() {
        daily_slot(store).act(shot(cell)).unwrap();
    }
    settle();
}

#[test]
fn a_move_is_saved_and_a_refused_one_is_not() {
    let memory = Memory::holding([]);
    let slot = daily_slot(memory.open());
    slot.set(Some(daily()));
    slot.act(shot(Cell::A1)).unwrap();
    assert_eq!(
        slot.act(shot(Cell::A1)),
        Err(Refused::ByRules(Refusal::NoTarget(Cell::A1)))
    );
    settle();
    assert_eq!(daily_slot(memory.open()).with(Game::shots_fired), Some(1));
}

#[test]
fn a_finished_game_reaches_the_history() {
    let memory = Memory::holding([]);
    sink_the_daily_fleet(memory.open());
    let archive = memory.open().archive;
    assert_eq!(archive.ids(), [5]);
    assert_eq!(archive.ledger().daily(Day(1)).unwrap().shots, 17);
}

#[test]
fn a_tab_follows_another_and_never_writes_over_its_move() {
    let memory = Memory::holding([("daily", save::write(&daily()).as_str())]);
    let (first, second) = (memory.open(), memory.open());
    let cells: Vec<_> = Day(1).layout().cells().iter().collect();
    let fire_in_the_first = |index: usize| {
        daily_slot(first).act(shot(cells[index])).unwrap();
        settle();
    };

    fire_in_the_first(0);
    memory.tell_every_tab();
    assert_eq!(daily_slot(second).peek(), daily_slot(first).peek());

    fire_in_the_first(1);
    assert_eq!(
        daily_slot(second).act(shot(cells[5])),
        Err(Refused::Outdated)
    );
    fire_in_the_first(2);
    daily_slot(second).set(None);
    settle();
    assert_eq!(second.notices.current(), Some(Notice::ChangedElsewhere));
    assert_eq!(daily_slot(memory.open()).with(Game::shots_fired), Some(3));
}

#[test]
fn a_save_whose_fleet_has_no_room_is_set_aside_with_its_cause() {
    let game = sample!("salvo-v2.json").replace("6x6:3,2,1", "5x5:5,5,5,1");
    let memory = Memory::holding([("match", game.as_str())]);
    let store = memory.open();
    let notice = Notice::BadFleet(engine::FleetError::NoRoom);
    assert_eq!(store.notices.current(), Some(notice));
    assert!(store.archive.set_aside().contains(&game));
}

#[test]
fn a_damaged_value_is_set_aside_at_once() {
    let memory = Memory::holding([("match", "{cut")]);
    let store = memory.open();
    assert_eq!(
        (store.matches.slots[0].peek(), memory.get("match")),
        (None, None)
    );
    assert_eq!(store.notices.current(), Some(Notice::Damaged));
    assert!(store.archive.set_aside().contains("{cut"));
}

#[test]
fn a_newer_releases_game_stays_until_its_key_is_needed() {
    let waiting = &*sample!("waiting-v3.json").replace(r#""sea_battle":3"#, r#""sea_battle":99"#);
    let memory = Memory::holding([("daily", waiting)]);
    let store = memory.open();
    assert_eq!(store.notices.current(), Some(Notice::Newer));
    assert_eq!(memory.get("daily").as_deref(), Some(waiting));

    daily_slot(store).set(Some(daily()));
    settle();
    assert!(store.archive.set_aside().contains(waiting));
}

#[test]
fn without_room_the_player_is_told_and_keeps_the_game_for_the_visit() {
    let memory = Memory::holding([]);
    memory.allow_writes(0);
    let store = memory.open();
    sink_the_daily_fleet(store);
    assert!(store.notices.has_unsaved());
    assert_eq!(store.archive.game(5), daily_slot(store).peek());
}

#[test]
fn an_unfinished_day_keeps_its_shots_while_later_ones_are_played() {
    let memory = Memory::holding([]);
    let dailies = memory.open().dailies;
    for day in [1, 2, 3] {
        let slot = dailies.find_or_start(Day(day));
        slot.act(shot(Cell::A1)).unwrap();
    }
    dailies.find_or_start(Day(4));
    dailies.find_or_start(Day(5));
    settle();

    let dailies = memory.reloaded().open().dailies;
    assert_eq!(dailies.unfinished(), [1, 2, 3].map(Day));
    assert_eq!(dailies.unfinished_besides(Day(3)), Some(Day(2)));
    assert_eq!(memory.names_in("daily"), ["", "/2", "/3", "/4"]);
}

#[test]
fn a_study_is_cached_until_its_game_is_deleted() {
    let store = Memory::holding([]).open();
    let slip = StudiedSlip {
        place: 12,
        mistake: ai::Mistake::LeftGap,
        theme: engine::Theme::Line,
        is_exercise: true,
    };
    for slips in [
        vec![],
        vec![
            slip,
            StudiedSlip {
                is_exercise: false,
                ..slip
            },
        ],
    ] {
        let study = Study { skill: 64, slips };
        store.studies.put(5, study.clone());
        settle();
        assert_eq!(store.studies.get(5), Some(study));
    }
    store.delete_games(&[5]);
    assert_eq!(store.studies.get(5), None);
}

#[test]
fn a_study_that_marked_shots_by_their_chance_is_not_used() {
    let cached = |version| {
        let data = r#"{"strategy":1,"study":{"skill":64,"slips":[]}}"#;
        let text = format!(r#"{{"sea_battle":{version},"data":{data}}}"#);
        Memory::holding([("study/5", text.as_str())])
            .open()
            .studies
            .get(5)
    };
    assert_eq!((cached(1), cached(2).map(|it| it.skill)), (None, Some(64)));
}

#[test]
fn an_edit_of_the_history_that_has_no_room_keeps_no_match_from_being_saved() {
    let memory = Memory::holding([]);
    let store = memory.open();
    sink_the_daily_fleet(store);
    *memory.too_large.lock().unwrap() = "game/5".into();
    store.archive.edit(5, |game| game.rename(Side::P1, "Аня"));
    store
        .dailies
        .find_or_start(Day(2))
        .act(shot(Cell::A1))
        .unwrap();
    settle();
    assert!(store.notices.has_unsaved());
    assert_eq!(memory.reloaded().open().dailies.unfinished(), [Day(2)]);
}

#[test]
fn a_fleet_that_was_sunk_is_found_without_opening_other_games() {
    let memory = Memory::holding([]);
    sink_the_daily_fleet(memory.open());
    memory.set("game/4", "{cut").unwrap();
    let store = memory.open();
    let results = [1, 2].map(|day| {
        store
            .archive
            .games_with(&Day(day).layout())
            .first()
            .map(Game::id)
    });
    assert_eq!((results, store.notices.current()), ([Some(5), None], None));
}
