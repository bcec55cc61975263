//! Joining, parting, replacing the link and switching off.

use copy::wire::Closing;

use super::*;

fn play_and_meet(phones: [&mut Phone; 2], ids: [u64; 2]) -> [Vec<u64>; 2] {
    let [first, second] = phones;
    first.play(ids[0]);
    second.play(ids[1]);
    first.round();
    second.round();
    first.round();
    [first.games(), second.games()]
}

#[test]
fn joining_deletes_the_copy_that_nobody_else_uses_after_taking_what_it_has() {
    let server = Server::new(1);
    let (mut first, mut second) = (phone(&server, [1]), phone(&server, [2]).erased());
    second.join(&first);
    first.round();
    assert_eq!((first.games(), server.open_copies().len()), (vec![1, 2], 1));
}

#[test]
fn one_who_joins_elsewhere_leaves_the_old_copy_to_the_others() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    second.join(&phone(&server, [3]));
    first.round();
    assert_eq!(
        (first.games(), first.other_devices(), first.news()),
        (vec![1, 2], 0, None)
    );
    assert_eq!((second.games(), second.other_devices()), (vec![1, 2, 3], 1));
}

#[test]
fn a_parted_device_keeps_all_and_has_a_copy_of_its_own() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    second.wish(Wish::Part);
    second.round();
    assert_eq!(
        play_and_meet([&mut first, &mut second], [3, 4]),
        [[1, 2, 3], [1, 2, 4]]
    );
    let mut erased = second.erased();
    erased.round();
    assert_eq!((erased.games(), first.other_devices()), (vec![1, 2, 4], 0));

    erased.join(&first);
    first.round();
    assert_eq!(
        (first.games(), first.other_devices()),
        (vec![1, 2, 3, 4], 1)
    );
}

#[test]
fn a_replaced_link_opens_nothing_and_the_other_device_is_told() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    let old = first.link();
    first.wish(Wish::Replace);
    assert_eq!(
        play_and_meet([&mut first, &mut second], [3, 4]),
        [[1, 2, 3], [1, 2, 4]]
    );
    assert_eq!(
        (first.news(), second.news()),
        (None, Some(News::Closed(Closing::Replaced)))
    );
    assert_eq!(
        server.copies.borrow()[&old.name().0],
        Err(Closing::Replaced)
    );
    assert_ne!(first.link(), second.link());
}

#[test]
fn switching_off_deletes_the_copy_stops_the_others_and_outlives_an_erasure() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    first.wish(Wish::SwitchOff);
    assert_eq!(
        play_and_meet([&mut first, &mut second], [3, 4]),
        [[1, 2, 3], [1, 2, 4]]
    );
    assert_eq!(second.news(), Some(News::Closed(Closing::SwitchedOff)));
    let mut erased = first.erased();
    erased.play(5);
    erased.round();
    assert!(server.open_copies().is_empty() && !erased.saved.peek().is_on());

    erased.wish(Wish::SwitchOn);
    erased.round();
    assert_eq!(server.open_copies().len(), 1);
}

#[test]
fn a_wish_is_granted_whichever_messages_are_lost_and_nobody_is_blamed() {
    for (seed, wish) in (0..30).zip(
        [Wish::SwitchOff, Wish::Part, Wish::Replace]
            .into_iter()
            .cycle(),
    ) {
        let server = Server::new(seed);
        let [mut first, _] = pair(&server);
        let old = first.link();
        first.wish(wish);
        server.loss.set(0.3);
        while first.try_round().is_err() {
            assert_eq!(first.news(), None);
            first = first.reloaded();
        }
        server.loss.set(0.0);
        let mut erased = first.erased();
        erased.round();
        let kept = (erased.games().len(), server.open_copies().len());
        match wish {
            Wish::SwitchOff => assert_eq!(kept, (0, 0)),
            Wish::Part => assert_eq!(kept, (2, 2)),
            _ => assert_eq!(kept, (2, 1)),
        }
        assert_ne!(erased.saved.peek().linkable(), Some(old));
        assert_eq!(first.news(), None);
    }
}
