//! A match against the computer and a match for two, side by side.

use engine::{Rules, Seats, Ticket};

use super::*;

fn new_match(id: u64, is_shared: bool) -> Game {
    let seats = if is_shared {
        Seats::shared(Side::P1, false)
    } else {
        Seats::against(COMPUTER)
    };
    Game::new(Ticket { id, seed: id }, Rules::default(), seats)
}

fn ids(store: Store) -> [Option<u64>; 2] {
    MatchKind::BOTH.map(|kind| store.matches.in_progress(kind)?.with(Game::id))
}

#[test]
fn a_new_match_displaces_only_its_own_kind() {
    for first in [false, true] {
        let memory = Memory::holding([]);
        let (store, mut expected) = (memory.open(), [None; 2]);
        for (id, is_shared) in (1..).zip([first, !first, !first, first, first]) {
            store.matches.start(new_match(id, is_shared));
            expected[usize::from(is_shared)] = Some(id);
            settle();
            assert_eq!(ids(memory.reloaded().open()), expected);
        }
    }
}

#[test]
fn the_plain_address_stays_with_the_older_match() {
    let [older, newer] =
        [(1, true), (2, false)].map(|(id, kind)| save::write(&new_match(id, kind)));
    for keys in [["match", "match/2"], ["match/2", "match"]] {
        let store = Memory::holding(keys.into_iter().zip([&*older, &*newer])).open();
        assert_eq!(store.matches.at(None).with(Game::id), Some(1));
    }
}

#[test]
fn two_matches_of_one_kind_are_both_kept() {
    let [first, second] = [1, 2].map(|id| save::write(&new_match(id, true)));
    let store = Memory::holding([("match", &*first), ("match/2", &*second)]).open();
    assert!(store.matches.start(new_match(3, false)).is_none());
}
