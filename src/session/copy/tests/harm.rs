//! Whatever happens to the copy, a phone keeps what it has, and puts back what it can.

use copy::wire::{Part, Refusal};

use super::*;
use crate::platform::storage::Storage;

#[test]
fn a_copy_that_is_lost_old_cut_or_another_is_made_whole_again() {
    let harms: [fn(&mut Vec<Part>); 4] = [
        Vec::clear,
        |parts| parts.truncate(2),
        |parts| _ = parts.remove(1),
        |parts| parts.fill(Part(vec![7; 80])),
    ];
    for harm in harms {
        let server = Server::new(1);
        let mut phone = phone(&server, 1..=6);
        let before = phone.results();
        server.edit_parts(harm);
        phone.try_look().unwrap();
        let mut erased = phone.erased();
        erased.round();
        assert_eq!(
            [phone.results(), erased.results()],
            [before.clone(), before]
        );
    }
}

#[test]
fn an_old_copy_that_another_device_has_written_on_is_noticed() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    let backup = server.copies.borrow().clone();
    first.play(3);
    first.round();
    server.copies.replace(backup);
    second.play(4);
    second.round();
    first.round();
    second.round();
    assert_eq!([first.games(), second.games()], [[1, 2, 3, 4]; 2]);
}

#[test]
fn damage_is_told_and_a_device_that_has_the_games_mends_it() {
    let server = Server::new(1);
    let [mut first, second] = pair(&server);
    server.edit_parts(|parts| parts[0].0[30] ^= 1);
    let mut erased = second.erased();
    erased.round();
    assert_eq!(erased.games(), [2]);
    assert!(matches!(
        erased.news(),
        Some(News::Arrived {
            has_damage: true,
            ..
        })
    ));

    first.round();
    erased.round();
    assert_eq!(erased.results(), first.results());
    let parts = server.open_copies();
    first.round();
    erased.round();
    assert_eq!(server.open_copies(), parts);
}

#[test]
fn lines_that_cannot_be_true_are_passed_over() {
    let server = Server::new(1);
    let mut phone = phone(&server, [1]);
    let (before, save) = (phone.results(), phone.memory.get("game/1").unwrap());
    let lines = [
        r#"entry {"ledger":{"day":[1,{"shots":2,"game":5}]}}"#,
        r#"entry {"ledger":{"star":[[1,9],5]}}"#,
        r#"entry {"answer":[18446744073709551615,1,"search",1,""]}"#,
        "game 1 {cut",
        &format!("game 2 {save}"),
        "nonsense",
    ];
    let part = phone.link().seal(&lines.join("\n"), [1; 32]);
    server.edit_parts(|parts| parts.push(part.clone()));
    phone.round();
    assert_eq!(phone.results(), before);
}

#[test]
fn a_phone_that_has_lost_its_training_or_all_under_an_open_page_gets_it_back() {
    let server = Server::new(1);
    let mut phone = phone(&server, 1..=3);
    let file =
        include_str!("../../../../crates/engine/tests/engine/samples/history-with-training.json");
    phone.store.import(file).unwrap();
    phone.round();
    let before = phone.results();

    phone.memory.set("training", "{cut").unwrap();
    let mut phone = phone.reloaded();
    phone.round();
    assert_eq!(phone.results(), before);

    phone
        .memory
        .values()
        .keys()
        .for_each(|key| phone.memory.remove(key));
    phone.round();
    let mut phone = phone.reloaded();
    phone.round();
    assert_eq!(phone.results(), before);
}

#[test]
fn a_restoring_that_fails_at_any_write_is_completed_by_the_next_visit() {
    let server = Server::new(1);
    let phone = phone(&server, 1..=3);
    for writes in 0..10 {
        let mut erased = phone.erased();
        erased.memory.allow_writes(writes);
        _ = erased.try_round();
        let mut erased = erased.reloaded();
        erased.round();
        assert_eq!(erased.results(), phone.results(), "{writes}");
    }
}

#[test]
fn a_small_browser_takes_the_totals_and_the_latest_games_and_has_room_to_play() {
    let server = Server::new(1);
    let phone = Phone::new(&server);
    phone.finish(engine::Game::daily(1, engine::Day(1)));
    let save = phone.memory.get("game/1").unwrap();
    for id in 2..=1500 {
        let save = save.replace(r#""id":1,"#, &format!(r#""id":{id},"#));
        phone.memory.set(&format!("game/{id}"), &save).unwrap();
    }
    let mut phone = phone.reloaded();
    phone.round();

    let mut small = phone.erased();
    *small.memory.quota.lock().unwrap() = Some(save.len() * 1400);
    small.round();
    let Some(News::Arrived {
        battles: 1500,
        left_out,
        ..
    }) = small.news()
    else {
        panic!("the totals are not whole");
    };
    assert_eq!(small.games(), Vec::from_iter(left_out as u64 + 1..=1500));
    assert!(small.games().len() > 100);
    (2000..2400).for_each(|id| small.play(id));

    // Nor do another device's games fill it, one by one.
    let (games, mut told) = (small.games(), Vec::new());
    for id in 3000..3003 {
        phone.play(id);
        phone.round();
        small.round();
        told.extend(small.news());
    }
    assert_eq!(
        (small.games().len() - games.len(), told),
        (0, vec![News::NoRoom])
    );
    assert_eq!(small.store.archive.ledger().battles(), 1903);
    assert_eq!(small.store.notices.current(), None);
}

#[test]
fn a_refusal_is_told_once_and_the_copy_catches_up_when_it_ends() {
    let server = Server::new(1);
    let mut phone = phone(&server, [1]);
    server.refusal.set(Some(Refusal::ServerFull));
    for (id, news) in [(2, Some(News::Refused)), (3, None)] {
        phone = phone.reloaded();
        phone.play(id);
        assert_eq!(
            phone.try_round(),
            Err(Trouble::Refused(Refusal::ServerFull))
        );
        assert_eq!(phone.news(), news);
        assert_eq!(phone.try_look(), Err(Trouble::Refused(Refusal::ServerFull)));
    }
    server.refusal.set(None);
    phone.round();
    let mut erased = phone.erased();
    erased.round();
    assert_eq!(erased.games(), [1, 2, 3]);
}
