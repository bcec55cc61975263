//! A phone sleeps until its client's deadline.

use rand::RngExt;

use super::world::{GUEST, HOST, QUICK, World};
use crate::net::Presence;

#[test]
fn a_phone_that_wakes_early_finds_nothing_to_do() {
    let mut early = 0;
    for seed in 0..6 {
        let mut world = World::new(seed, QUICK, 2);
        world.visit();
        world.room(GUEST).join("");
        world.settle();
        for _ in 0..2000 {
            let errors = [HOST, GUEST].map(|phone| world.phones[phone].clock_error);
            world.step_badly();
            for phone in [HOST, GUEST] {
                // No deadline foresees that the clock is set.
                if world.phones[phone].clock_error != errors[phone] {
                    world.poll(phone);
                }
                if world.now < world.phones[phone].wakes_at {
                    let (now, phone) = (world.clock(phone), &mut world.phones[phone]);
                    let random = &mut || world.rng.random();
                    assert_eq!(
                        phone.client.poll(&phone.room, phone.is_here, now, random),
                        []
                    );
                    assert_eq!(phone.client.presence(now), phone.presence, "seed {seed}");
                    early += 1;
                }
            }
        }
    }
    assert!(early > 10_000, "{early}");
}

#[test]
fn a_quiet_phone_wakes_for_its_heartbeats_and_for_the_lapse_of_its_friend() {
    let mut world = World::in_battle(1, QUICK);
    world.phones[GUEST].is_on = false;
    let mut wakes = 0;
    while world.phones[HOST].presence == Presence::Here {
        world.now = world.phones[HOST].wakes_at;
        wakes += 1;
        world.settle();
    }
    let Presence::Away(Some(since)) = world.phones[HOST].presence else {
        panic!()
    };
    assert_eq!((wakes, world.now - since), (3, 60_000));
}

#[test]
fn a_player_who_leaves_between_heartbeats_was_here_until_then() {
    let mut world = World::in_battle(2, QUICK);
    world.now += 20_000;
    let left = world.now;
    world.phones[GUEST].is_here = false;
    world.settle();
    let since = left / 1000 * 1000;
    assert_eq!(world.phones[HOST].presence, Presence::Away(Some(since)));
}
