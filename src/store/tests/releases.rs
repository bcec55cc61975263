//! What earlier releases left in a browser's storage.

use std::collections::BTreeMap;

use engine::save::Document;

use super::*;

/// A storage as a release left it, and its values by key.
fn left_by(dump: &str) -> (&'static Memory, BTreeMap<String, String>) {
    let stored: BTreeMap<String, String> = serde_json::from_str(dump).unwrap();
    let values =
        (stored.iter()).map(|(key, value)| (key.trim_start_matches("sea-battle/"), &**value));
    let memory = Memory::holding(values);
    (memory, memory.values())
}

fn read<T: Document>(text: &str) -> T {
    save::read(text).unwrap()
}

#[test]
fn every_key_of_the_first_release_opens_whole_and_is_left_as_it_was() {
    let (memory, before) = left_by(sample!("release-1/storage.json"));
    let store = memory.open();

    for (key, slot) in [
        ("match", store.matches.slots[0]),
        ("daily", daily_slot(store)),
        ("hunt", store.received_challenge(None).unwrap()),
    ] {
        assert_eq!(slot.peek(), Some(read(&before[key])));
    }
    assert_eq!(store.settings.get_untracked(), read(&before["settings"]));
    let hunted = store.received_challenge(None).unwrap().peek().unwrap();
    let (challenges, rules) = (store.challenges.get_untracked(), hunted.rules());
    let draft = challenges.latest(rules.fleet, rules.spacing).unwrap();
    assert!(draft.is_sent && hunted.has_target(&draft.layout));
    assert_has_results_of(store, sample!("release-1/history.json"));
    assert!(
        store
            .archive
            .set_aside()
            .contains(r#"{"sea_battle":1,"data":{"id":"#)
    );

    settle();
    assert_eq!((store.notices.current(), memory.values()), (None, before));
}

#[test]
fn every_key_of_the_second_release_opens_whole() {
    let (memory, before) = left_by(include_str!(
        "../../../tests/samples/release-2/storage.json"
    ));
    let store = memory.open();
    let exported = include_str!("../../../tests/samples/release-2/history.json");
    assert_has_results_of(store, exported);

    settle();
    assert_eq!(store.notices.current(), None);
    // Only what was known of the host moves to another key.
    let mut after = memory.values();
    let host: KnownHost = read(&after.remove("host").unwrap());
    assert_eq!(host.relay_list.as_ref(), Some(&before["relays"]));
    let mut kept = before;
    kept.retain(|key, _| !["relays", "clock-error"].contains(&key.as_str()));
    assert_eq!(after, kept);
}

#[test]
fn what_was_known_of_the_host_stays_until_it_is_saved_anew() {
    let memory = Memory::holding([("relays", "[]"), ("clock-error", "-90000")]);
    let before = memory.values();
    memory.allow_writes(0);
    memory.open();
    assert_eq!(memory.values(), before);

    let memory = memory.reloaded();
    assert_eq!(
        memory.open().known_host.get_untracked().clock_error,
        -90_000
    );
    assert_eq!(Vec::from_iter(memory.values().into_keys()), ["host"]);
}

#[test]
fn an_earlier_releases_player_has_a_rank_at_once_and_keeps_it_without_the_games() {
    let (memory, _) = left_by(include_str!(
        "../../../tests/samples/release-2/storage.json"
    ));
    let store = memory.open();
    let career = store.career();
    assert!(
        career.rank() > engine::Rank::Recruit && career.stamps.contains(&engine::Stamp::Challenge)
    );
    store.delete_games(&store.archive.ids());
    settle();
    assert_eq!(memory.open().career(), career);
}
