//! Relays that behave as the common programs do by default, and a slow link.

use engine::{Firing, Rules};

use super::{
    relay::{OnRepeat, RateLimit},
    world::{GUEST, HOST, QUICK, World},
};
use crate::net::{Barrier, Network, Presence};

fn count(world: &World, kind: &str) -> usize {
    let start = format!("[\"{kind}\"");
    world
        .sent
        .iter()
        .filter(|text| text.starts_with(&start))
        .count()
}

/// Each fires as soon as it can, for at most so many seconds.
fn play_for(world: &mut World, seconds: u64, mut each_second: impl FnMut(&World)) {
    let end = world.now + seconds * 1000;
    while world.now < end
        && [HOST, GUEST]
            .iter()
            .any(|&it| !world.room(it).game().is_finished())
    {
        _ = world.fire(HOST) || world.fire(GUEST);
        let next = world.now + 1000;
        while world.now < next {
            world.carry();
        }
        each_second(world);
    }
}

#[test]
fn a_quiet_hour_keeps_one_subscription_for_each_phone_on_every_relay() {
    for on_repeat in [OnRepeat::Ignore, OnRepeat::Notice, OnRepeat::AddListener] {
        let mut world = World::in_battle(1, QUICK);
        world.relays[0].on_repeat = on_repeat;
        world
            .phones
            .iter_mut()
            .for_each(|phone| phone.is_here = false);
        for _ in 0..3600 {
            world.wait(1);
            assert_eq!(world.phones[HOST].client.network(), Network::Connected);
        }
        assert!(count(&world, "REQ") > 100);
        assert_eq!(world.relays[0].subscriptions.len(), 2);
    }
}

#[test]
fn a_match_ends_under_each_rate_limit_with_few_refusals_and_says_why_it_waits() {
    let rules = Rules {
        fleet: "6x6:3,2,1".parse().unwrap(),
        firing: Firing::Single,
        ..QUICK
    };
    for (name, burst, step_ms, counts_refused) in [
        ("nostream", 17, 3500, true),
        ("khatru", 10, 90_000, false),
        ("a large public one", 6, 10_000, true),
    ] {
        let mut world = World::in_battle(2, rules);
        world.delay_ms = 250;
        world.relays[0].limit = Some(RateLimit {
            burst,
            step_ms,
            counts_refused,
        });
        let (start, mut has_said_why) = (world.now, false);
        play_for(&mut world, 4 * 3600, |world| {
            let network = world.phones[HOST].client.network();
            assert!(network >= Network::Slowed, "{name}");
            has_said_why |= network == Network::Slowed;
        });
        world.assert_equal_records([HOST, GUEST]);
        let allowed = 2 * (burst + (world.now - start) / step_ms) as usize;
        assert!(
            has_said_why && count(&world, "EVENT") < 2 * allowed,
            "{name}"
        );
    }
}

#[test]
fn heartbeats_are_the_first_to_go_and_the_friend_is_not_taken_to_have_left() {
    let mut world = World::in_battle(3, QUICK);
    world.relays[0].refuses = Some("rate-limited: slow down");
    world.wait(35);
    world.relays[0].refuses = None;
    world.wait(20);
    let before = count(&world, "EVENT");
    for _ in 0..600 {
        world.wait(1);
        assert_eq!(world.phones[HOST].presence, Presence::Here);
    }
    assert!(count(&world, "EVENT") - before <= 2 * 3);
}

#[test]
fn a_lasting_refusal_is_named_and_not_tried_again() {
    for (reason, barrier) in [
        ("blocked: not on the list", Barrier::Blocked),
        ("pow: difficulty 28", Barrier::ProofOfWork),
        ("auth-required: log in", Barrier::Login),
    ] {
        for is_of_reading in [false, true] {
            let mut world = World::in_battle(4, QUICK);
            let relay = &mut world.relays[0];
            *if is_of_reading {
                &mut relay.refuses_reading
            } else {
                &mut relay.refuses
            } = Some(reason);
            world.restart(HOST);
            world.restart(GUEST);
            world.wait(30);
            let tried = if is_of_reading { "REQ" } else { "EVENT" };
            let before = count(&world, tried);
            world.wait(600);
            assert_eq!(
                world.phones[HOST].client.network(),
                Network::Refusing(barrier)
            );
            assert_eq!(count(&world, tried), before);
        }
    }
}

#[test]
fn a_slow_link_gives_slow_play() {
    for delay_ms in [2700, 6000] {
        let mut world = World::in_battle(5, QUICK);
        world.delay_ms = delay_ms;
        world.restart(HOST);
        play_for(&mut world, 2 * 3600, |_| ());
        world.assert_equal_records([HOST, GUEST]);
    }
}
