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

#[test]
fn switching_off_in_an_erased_browser_first_takes_what_the_copy_has() {
    let server = Server::new(1);
    let mut erased = phone(&server, [1, 2]).erased();
    erased.wish(Wish::SwitchOff);
    erased.round();
    assert_eq!(
        (erased.games(), server.open_copies().len()),
        (vec![1, 2], 0)
    );
}

#[test]
fn off_and_on_again_with_no_network_still_kills_the_link() {
    let server = Server::new(1);
    let mut phone = phone(&server, [1]);
    let old = phone.link();
    [Wish::Replace, Wish::SwitchOff, Wish::SwitchOn]
        .into_iter()
        .for_each(|wish| phone.wish(wish));
    phone.round();
    assert!(server.copies.borrow()[&old.name().0].is_err() && phone.link() != old);
}

#[test]
fn a_copy_that_a_full_server_has_never_taken_can_be_switched_off() {
    let server = Server::new(1);
    server.refusal.set(Some(copy::wire::Refusal::ServerFull));
    let mut phone = Phone::new(&server);
    phone.play(1);
    assert!(phone.try_round().is_err());
    phone.wish(Wish::SwitchOff);
    phone.round();
    assert_eq!(phone.saved.peek().standing, Some(copy::Standing::Off));
}

#[test]
fn a_link_that_dies_while_the_joining_waits_costs_nothing() {
    let server = Server::new(1);
    let (mut first, mut second) = (phone(&server, [1]), phone(&server, [2]));
    let own = second.link();
    second.wish(Wish::Join(first.link()));
    first.wish(Wish::SwitchOff);
    first.round();
    second.round();
    assert_eq!(
        (second.news(), second.link()),
        (Some(News::LinkIsDead), own)
    );
}

#[test]
fn nothing_is_sent_once_the_player_has_switched_off_in_mid_round() {
    let server = Server::new(1);
    let mut phone = phone(&server, [1]);
    phone.play(2);
    let (saved, watched) = (phone.saved, server.clone());
    let switch_off = move || saved.edit(|it| it.ask(Wish::SwitchOff)).unwrap();
    let count_parts = move || assert_eq!(watched.open_copies()[0].len(), 1);
    let steps: [Box<dyn FnOnce()>; 3] =
        [Box::new(switch_off), Box::new(|| {}), Box::new(count_parts)];
    server.meanwhile.replace(steps.into());
    phone.round();
    assert!(server.open_copies().is_empty() && server.meanwhile.borrow().is_empty());
}

#[test]
fn two_tabs_that_begin_at_once_make_one_copy() {
    let server = Server::new(1);
    let mut first = Phone::new(&server);
    first.play(1);
    let (mut second, watched) = (first.second_tab(), server.clone());
    // The first tab has been told that there is no cookie, and has not yet acted on it.
    let overtake = move || {
        second.round();
        second.forget_cookie();
        assert_eq!(watched.open_copies().len(), 1);
    };
    server.meanwhile.borrow_mut().push_back(Box::new(overtake));
    first.round();
    assert_eq!(server.open_copies().len(), 1);
}

#[test]
fn an_app_that_is_given_its_browsers_cookie_is_another_device() {
    let server = Server::new(1);
    let mut browser = phone(&server, [1]);
    let mut app = browser.installed_app();
    app.round();
    browser.round();
    assert_eq!(
        (app.games(), app.other_devices(), browser.other_devices()),
        (vec![1], 1, 1)
    );
}

#[test]
fn an_erased_browser_hears_that_its_copy_is_gone_or_only_out_of_reach() {
    let server = Server::new(1);
    let [mut first, second] = pair(&server);
    let mut erased = second.erased();
    server.loss.set(1.0);
    for news in [Some(News::Waiting), None] {
        assert!(erased.try_round().is_err());
        assert_eq!(erased.news(), news);
    }
    server.loss.set(0.0);
    first.wish(Wish::Replace);
    first.round();
    erased.round();
    assert_eq!(erased.news(), Some(News::ClosedWhileAway));
}
