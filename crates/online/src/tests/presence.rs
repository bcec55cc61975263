use engine::BySide;

use super::world::{GUEST, HOST, QUICK, World};
use crate::net::Presence;

fn seen_by_host(world: &World) -> Presence {
    world.phones[HOST].client.presence(world.clock(HOST))
}

#[track_caller]
fn assert_away_since(world: &World, time: u64, within_ms: u64) {
    let Presence::Away(Some(since)) = seen_by_host(world) else {
        panic!("{:?}", seen_by_host(world))
    };
    assert!(since.abs_diff(time) <= within_ms, "{since} for {time}");
}

#[test]
fn a_friend_who_leaves_the_screen_is_away_at_once_and_one_who_vanishes_in_a_minute() {
    let mut world = World::in_battle(1, QUICK);
    world.wait(300);
    assert_eq!(seen_by_host(&world), Presence::Here);
    let left = world.now;
    world.phones[GUEST].is_here = false;
    world.settle();
    assert_away_since(&world, left, 1000);
    // Its phone still answers, and that is no return.
    world.wait(200);
    world.restart(GUEST);
    world.restart(HOST);
    world.fire(HOST);
    world.settle();
    assert_away_since(&world, left, 1000);

    world.phones[GUEST].is_here = true;
    world.settle();
    assert_eq!(seen_by_host(&world), Presence::Here);
    let vanished = world.now;
    world.phones[GUEST].is_on = false;
    world.wait(61);
    assert_away_since(&world, vanished, 1000);
}

#[test]
fn a_friend_whose_clock_is_wrong_is_still_here() {
    for error in [-400 * 86_400_000, 400 * 86_400_000] {
        let mut world = World::new(2, QUICK, 1);
        world.visit();
        world.phones[GUEST].clock_error = error;
        world.room(GUEST).join("");
        world.wait(200);
        assert_eq!(seen_by_host(&world), Presence::Here);
    }
}

#[test]
fn two_tabs_of_one_seat_do_not_outshout_each_other() {
    let mut world = World::in_battle(3, QUICK);
    let room = world.room(GUEST).clone();
    let hidden = world.add(room);
    world.phones[hidden].is_here = false;
    let before = world.sent.len();
    world.wait(600);
    assert_eq!(seen_by_host(&world), Presence::Here);
    let events = world.sent[before..]
        .iter()
        .filter(|text| text.contains("EVENT"));
    assert!(events.count() <= 2 * 600 / 25 + 2);
    world.play([HOST, GUEST], 200);
    world.assert_equal_records([HOST, hidden]);
}

#[test]
fn a_set_phrase_arrives_once() {
    let mut world = World::in_battle(4, QUICK);
    world.room(GUEST).say(3, 0);
    world.wait(60);
    world.restart(HOST);
    world.settle();
    assert_eq!(world.room(HOST).phrases(), BySide::new((0, 0), (1, 3)));
    assert_eq!(world.room(HOST).unseen_phrase(), Some(3));
    world.room(HOST).note_phrase_seen();
    world.wait(60);
    assert_eq!(world.room(HOST).unseen_phrase(), None);
}

#[test]
fn a_friend_whose_phone_does_not_answer_a_shot_is_silent_within_seconds() {
    let mut world = World::in_battle(5, QUICK);
    world.give_turn_to(HOST);
    world.phones[GUEST].is_on = false;
    world.wait(10);
    world.fire(HOST);
    world.wait(3);
    assert_eq!(seen_by_host(&world), Presence::Here);
    world.wait(3);
    assert_eq!(seen_by_host(&world), Presence::Silent);
    world.phones[GUEST].is_on = true;
    world.restart(GUEST);
    world.settle();
    assert_eq!(seen_by_host(&world), Presence::Here);
}
