//! A referee that lies or forgets is noticed, and the honest finish their match all the same.

use engine::{Clock, Outcome, Side};

use super::{
    referee::Server,
    world::{GUEST, HOST, QUICK, World},
};
use crate::{
    net::Refereeing,
    play::{Message, SealedChart},
    referee::{Answer, Deed, Entry, Key},
};

fn each_entry(answer: &mut Answer, change: fn(&mut Entry, &mut Vec<Key>)) {
    if let Answer::Page(page) = answer {
        (page.entries.iter_mut()).for_each(|(entry, keys)| change(entry, keys));
    }
}

#[test]
fn no_lie_changes_the_match() {
    let lies: [fn(Side, &mut Answer); 6] = [
        |_, answer| {
            each_entry(answer, |_, keys| {
                keys.iter_mut().for_each(|key| key.0[0] ^= 1);
            });
        },
        |_, answer| each_entry(answer, |_, keys| keys.clear()),
        |_, answer| each_entry(answer, |entry, _| entry.deed = Deed::Resign { after: 99 }),
        |_, answer| each_entry(answer, |entry, _| entry.seat = entry.seat.other()),
        |_, answer| {
            each_entry(answer, |entry, _| {
                if let Deed::Fire { slots, .. } = &mut entry.deed {
                    slots[0] ^= 1;
                }
            });
        },
        |seat, answer| {
            if seat == Side::P1 {
                each_entry(answer, |entry, _| entry.at += 1);
            }
        },
    ];
    for (number, lie) in lies.into_iter().enumerate() {
        let mut world = World::refereed(1, QUICK, Clock::Live);
        world.play([HOST, GUEST], 5);
        world.server.lie = lie;
        while world.fire(HOST) || world.fire(GUEST) {
            world.wait(2);
        }
        world.assert_equal_records([HOST, GUEST]);
        assert_eq!(world.forfeit(HOST), None, "{number}");
        assert!(world.room(HOST).has_referee_lapsed(), "{number}");
        assert_eq!(
            world.phones[HOST].client.refereeing(),
            Some(Refereeing::Failing),
            "{number}"
        );
    }
}

#[test]
fn a_referee_that_has_forgotten_is_told_again_and_answers_again() {
    let losses: [fn(&mut Server); 3] = [
        |server| server.book.logs.get_mut(&0).unwrap().truncate(4),
        |server| server.book = Default::default(),
        |server| *server = Server::new(2),
    ];
    for lose in losses {
        let mut world = World::refereed(1, QUICK, Clock::NoHurry);
        world.play([HOST, GUEST], 10);
        world.give_turn_to(GUEST);
        let before = world.room(GUEST).game().clone();
        lose(&mut world.server);
        for phone in [HOST, GUEST] {
            world.switch(phone, true);
            world.wait(3);
            assert!(world.room(phone).has_referee_lapsed());
            world.switch(HOST, false);
        }
        assert_eq!(world.room(GUEST).game(), &before);
        world.fire(GUEST);
        world.settle();
        assert_eq!(
            world.room(GUEST).game().shots_fired(),
            before.shots_fired() + 1
        );
    }
}

#[test]
fn a_clock_that_leaps_takes_nobodys_time() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.server.now += 3_600_000;
    world.wait(75);
    assert!(world.fire(HOST));
    world.wait(20);
    assert_eq!([HOST, GUEST].map(|phone| world.forfeit(phone)), [None; 2]);
}

#[test]
fn a_referee_that_shuts_one_player_out_does_not_make_them_late() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.server.visitors.clear();
    world.server.lie = |seat, answer| {
        if seat == Side::P1 {
            *answer = Answer::Done;
        }
    };
    while world.fire(HOST) || world.fire(GUEST) {
        world.wait(20);
    }
    world.assert_equal_records([HOST, GUEST]);
    assert_eq!(world.forfeit(HOST), None);
}

#[test]
fn a_referee_that_swallows_shots_holds_up_no_letter() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.server.lie = |_, answer| {
        if let Answer::Page(page) = answer {
            page.entries.clear();
        }
    };
    let before = world.room(HOST).game().shots_fired();
    world.fire(HOST);
    world.wait(5);
    assert_eq!(world.room(HOST).game().shots_fired(), before + 1);
}

#[test]
fn a_phone_reads_its_letters_before_it_claims() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.switch(GUEST, false);
    world.server.is_down = true;
    world.fire(HOST);
    world.wait(2);
    world.switch(HOST, false);
    world.server.is_down = false;
    world.advance(120_000);
    world.switch(GUEST, true);
    world.wait(5);
    assert_eq!(world.forfeit(GUEST), None);
}

#[test]
fn keys_that_are_all_alike_sink_no_ship_too_soon() {
    let room = World::new(1, QUICK, 1).room(HOST).clone();
    let ships = ["A1-B1", "D4"].map(|ship| ship.parse().unwrap());
    let (keys, cell) = ([Key::default(); 101], "A1".parse().unwrap());
    let chart = SealedChart::new(
        &ships,
        &Message::Again,
        &room.slots(Side::P1),
        &keys,
        [0; 32],
    );
    assert_eq!(
        chart.outcome(QUICK.fleet, cell, &[(cell, keys[0])]),
        Outcome::Hit
    );
}
