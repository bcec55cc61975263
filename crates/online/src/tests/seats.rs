//! Moving a seat to another browser.

use engine::{Action, Edit, Firing, Fleet, Person, Rules, Side, Spacing, link::Link};

use super::world::{GUEST, HOST, QUICK, World};
use crate::{
    net::Fetched,
    play::Progress,
    room::{Room, Seating},
};

fn is_outdated(world: &World, phone: usize) -> bool {
    let phone = &world.phones[phone];
    phone.client.is_outdated(&phone.room)
}

#[test]
fn the_new_browser_catches_up_and_the_old_one_stops() {
    let mut world = World::in_battle(1, QUICK);
    let link = world.seat_link(GUEST);
    world.play([HOST, GUEST], 70);
    let new = world.open_seat_link(&link);
    world.settle();
    assert_eq!(
        [GUEST, new].map(|phone| world.room(phone).seating()),
        [Seating::Moved, Seating::Held]
    );
    let side = Side::P2;
    assert!(world.room(GUEST).act(Action::Resign { side }, 0).is_err());
    world.play([HOST, new], 200);
    world.assert_equal_records([HOST, new]);
}

#[test]
fn a_link_made_before_the_guest_came_still_serves() {
    let mut world = World::new(2, QUICK, 1);
    let link = world.seat_link(HOST);
    world.visit();
    world.room(GUEST).join("");
    world.act(HOST, Action::Ready);
    world.act(GUEST, Action::Ready);
    world.settle();
    world.play([HOST, GUEST], 10);
    world.phones[HOST].is_on = false;
    let new = world.open_seat_link(&link);
    world.settle();
    world.play([new, GUEST], 200);
    world.assert_equal_records([new, GUEST]);
}

#[test]
fn a_shot_from_the_old_browser_while_it_was_offline_is_not_fired() {
    let mut world = World::in_battle(3, QUICK);
    world.give_turn_to(GUEST);
    let link = world.seat_link(GUEST);
    world.phones[GUEST].is_on = false;
    world.fire(GUEST);
    let new = world.open_seat_link(&link);
    world.settle();
    world.restart(GUEST);
    world.phones[GUEST].is_on = true;
    world.settle();
    assert_eq!(world.room(GUEST).seating(), Seating::Moved);
    assert!(world.room(new).is_our_turn());
    world.play([HOST, new], 200);
    world.assert_equal_records([HOST, new]);
}

#[test]
fn a_link_with_another_fleet_takes_nothing_and_accuses_nobody() {
    let mut world = World::seated(4, QUICK);
    let link = world.seat_link(GUEST);
    let Some(Fetched::Room(saved)) = world.fetch(&link) else {
        panic!()
    };
    let link = Link::Seat(saved);
    world.act(GUEST, Action::Edit(Edit::Shuffle { seed: 1 }));
    world.act(GUEST, Action::Ready);
    world.act(HOST, Action::Ready);
    world.settle();
    world.play([HOST, GUEST], 10);
    let new = world.open_seat_link(&link);
    world.settle();
    assert_eq!(world.progress(new), Progress::Outdated);
    world.play([HOST, GUEST], 200);
    world.assert_equal_records([HOST, GUEST]);
}

#[test]
fn a_link_that_cannot_catch_up_waits_for_the_old_browser() {
    let mut world = World::in_battle(5, QUICK);
    let link = world.seat_link(GUEST);
    world.play([HOST, GUEST], 10);
    world.phones[GUEST].is_on = false;
    world.relays[0]
        .events
        .retain(|event| event["tags"][1][1] == "parcel");
    world.wait(30);
    let new = world.open_seat_link(&link);
    world.settle();
    assert!(is_outdated(&world, new) && world.room(new).seating() == Seating::Arriving);
    world.phones[GUEST].is_on = true;
    world.wait(5);
    assert!(!is_outdated(&world, new) && world.room(new).seating() == Seating::Held);
}

#[test]
fn the_seat_can_be_taken_back() {
    let mut world = World::in_battle(6, QUICK);
    let link = world.seat_link(GUEST);
    let new = world.open_seat_link(&link);
    world.settle();
    world.phones[GUEST].is_on = false;
    world.play([HOST, new], 10);
    world.room(GUEST).arrive();
    world.restart(GUEST);
    world.phones[GUEST].is_on = true;
    world.settle();
    assert_eq!(world.room(new).seating(), Seating::Moved);
    world.play([HOST, GUEST], 200);
    world.assert_equal_records([HOST, GUEST]);
}

#[test]
fn the_longest_match_fits_a_link_and_an_event() {
    let rules = Rules {
        fleet: Fleet::Notebook,
        spacing: Spacing::Touching,
        firing: Firing::Single,
    };
    let mut world = World::seated(7, rules);
    for phone in [HOST, GUEST] {
        world.room(phone).rename(&"🇷🇺".repeat(50));
        world.room(phone).introduce(|| Person::drawn(u64::MAX));
        world.room(phone).seat_link();
        world.act(phone, Action::Ready);
    }
    world.settle();
    world.play([HOST, GUEST], 200);
    assert!(world.room(HOST).game().shots_fired() > 190);
    let link = world.seat_link(HOST);
    assert!(link.fragment().len() < 3900, "{}", link.fragment().len());
    assert!(world.sent.iter().all(|text| text.len() < 2500));
    let new = world.open_seat_link(&link);
    world.assert_equal_records([new, GUEST]);
    assert!(Room::of_seat_link("{}").is_err());
}

#[test]
fn a_used_link_is_worthless_and_so_is_any_made_beside_it() {
    let mut world = World::in_battle(8, QUICK);
    let links = [(); 2].map(|()| {
        world.play([HOST, GUEST], 5);
        world.seat_link(GUEST)
    });
    let (key, ships) = (
        world.room(GUEST).saved.key,
        world.room(GUEST).saved.round.ships.clone(),
    );
    let Link::SealedSeat(bytes) = &links[0] else {
        panic!()
    };
    let text = String::from_utf8_lossy(bytes);
    assert!(!text.contains(&key.text()) && !text.contains(&ships));

    let new = world.open_seat_link(&links[0]);
    world.wait(200);
    world.restart(GUEST);
    world.settle();
    assert_eq!(
        links.map(|link| world.fetch(&link)),
        [const { Some(Fetched::Nothing) }; 2]
    );

    let next = world.seat_link(new);
    assert!(matches!(world.fetch(&next), Some(Fetched::Room(_))));
    world.play([HOST, new], 200);
    for phone in [HOST, new] {
        world.room(phone).ask_again(0);
    }
    world.settle();
    assert_eq!(world.fetch(&next), Some(Fetched::Nothing));
}

#[test]
fn a_link_used_before_a_guest_came_stops_the_old_browser_and_stays_used() {
    let mut world = World::new(9, QUICK, 1);
    let link = world.seat_link(HOST);
    world.phones[HOST].is_on = false;
    let new = world.open_seat_link(&link);
    world.wait(200);
    world.restart(HOST);
    world.phones[HOST].is_on = true;
    world.wait(5);
    assert_eq!(world.fetch(&link), Some(Fetched::Nothing));
    assert_eq!(
        [HOST, new].map(|phone| world.room(phone).seating()),
        [Seating::Moved, Seating::Held]
    );
}

#[test]
fn a_link_ends_with_its_fleet_and_when_its_player_leaves() {
    let mut world = World::seated(10, QUICK);
    let first = world.seat_link(GUEST);
    world.act(GUEST, Action::Edit(Edit::Shuffle { seed: 1 }));
    world.settle();
    let second = world.seat_link(GUEST);
    assert_eq!(world.fetch(&first), Some(Fetched::Nothing));
    assert!(matches!(world.fetch(&second), Some(Fetched::Room(_))));
    world.leave(GUEST);
    world.settle();
    assert_eq!(world.fetch(&second), Some(Fetched::Nothing));
}
